#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/creature/DiceInText.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/rules/RuleSet.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QRegularExpression>

namespace kostka::combat {

class TestCombatCommands : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

private slots:
    void init()
    {
        const Creature dragon{.name = "Red Dragon",
                              .maxHitPoints = 99,
                              .features = {readFeature({FeatureKind::Action, "Fire Breath (Recharge 5-6)"}),
                                           {FeatureKind::Action, "Bite"}}};
        m_fight = test::Fight(Rules::Fifth2014,
                              {{.name = "Goblin", .maxHitPoints = 30, .features = {{FeatureKind::Action, "Scimitar"}}},
                               {.name = "Goblin Boss", .maxHitPoints = 21},
                               dragon});
        m_fight.run("add Ann hp 20 ac 15 init 17 pc; add goblin x12 init 9");
    }

    void namesMayBeQuotedShortenedOrUnaccented()
    {
        m_fight.run(
            R"(add "Sir Hp of On" hp 30; add Žofie hp 30; add O'Neil hp 30; add Vampire, Bat Form hp 30; add Annie hp 30)");
        m_fight.run(
            R"(damage "Sir Hp of On" 1; d sir 1; d zof 2; d o'n 3; d Vampire, Bat Form 4; d ann 5; d Goblin 1 6; d g12 7; d 'Goblin 2' 8)");

        QList<int> lost;
        for (const char* name : {"Sir Hp of On", "Žofie", "O'Neil", "Vampire, Bat Form", "Ann", "Goblin 1", "Goblin 12",
                                 "Goblin 2", "Annie"})
            lost << m_fight[name].maxHitPoints - m_fight[name].hitPoints;
        QCOMPARE(lost, QList({2, 2, 3, 4, 5, 6, 7, 8, 0}));
    }

    void aFireballIsRolledOnceAndHalvedForThoseWhoSaved()
    {
        m_fight.run("damage gob* 2d6 + 3 fire half g2, Ann");

        const int full = 30 - m_fight["Goblin 1"].hitPoints;
        QVERIFY(full >= 5 && full <= 15);
        QCOMPARE(m_fight["Goblin 12"].hitPoints, 30 - full);
        QCOMPARE(m_fight["Goblin 2"].hitPoints, 30 - full / 2);
        QCOMPARE(m_fight["Ann"].hitPoints, 20 - full / 2);
    }

    void aCommandThatNamesNobodyMeansTheSelection()
    {
        CommandContext context = m_fight.context();
        context.selection = {m_fight["Ann"].id};

        for (const char* line : {"12", "+5", "2d1 fire", "e Hold Person r 3", "2d6"})
            m_fight.table = after(m_fight.table, std::get<TableCommand>(parseRequest(line, context).value())).value();
        QCOMPARE(m_fight["Ann"].hitPoints, 11);
        QCOMPARE(m_fight.effectsOn("Ann"), "Hold Person");
    }

    void aSaveThatNamesNobodyIsForWhoeverIsDyingInTheirTurn()
    {
        test::Fight fight;
        fight.run("add Dag hp 5 init 9 pc; add Orc hp 9 init 12; start; damage Dag 5; next; save 20");
        QCOMPARE(fight["Dag"].hitPoints, 1);
        VERIFY_REFUSED(fight.tryTo("save Nobody 3"), "Nobody");
    }

    void aBadLineSaysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("cause");

        for (const auto& [line, cause] : {std::pair{"smite Ann", "no command “smite”"},
                                          {"damage Goblin 3", "could mean any of: Goblin 1, Goblin 2"},
                                          {"damage Zed 3", "called “Zed”"},
                                          {"damage Ann", "number is missing"},
                                          {"damage 3", "who is meant"},
                                          {"damage Ann 3 fier", "“fier” is not a type"},
                                          {"damage Ann 2d", "not a number or dice"},
                                          {"damage Ann 1001d6", "at most 1000 dice"},
                                          {"add gob", "Goblin, Goblin Boss"},
                                          {"add Zed", "give hit points"},
                                          {"add Zed hp 3 hp 4", "given twice"},
                                          {"add Zed hp 3 ac high", "“high” is not a whole number"},
                                          {"add \"Zed hp 3", "not closed"},
                                          {"next please", "means nothing"},
                                          {"effect Hex on Ann until noon", "until start of"},
                                          {"move Ann", "before"},
                                          {"rules gurps", "pf2"},
                                          {"cooldown Roar on Ann", "number is missing"}})
            QTest::newRow(line) << cause;
    }

    void aBadLineSaysWhatIsWrong()
    {
        QFETCH(QString, cause);
        VERIFY_REFUSED(m_fight.tryTo(QTest::currentDataTag()), cause);
    }

    void everyExampleOfTheHelpIsUnderstood()
    {
        m_fight.run("add dragon; prepare Ambush; add goblin x2; add dragon; start; saves dex 10 Ann; use dragon fire; "
                    "effect Bless on "
                    "Ann conc by Ann; damage Ann 1");

        for (const CommandHelp& help : commandHelp())
            QVERIFY2(parseRequest(help.example, m_fight.context()), qPrintable(help.example));
    }

    void everyVerbHasHelpAndIsInTheManual()
    {
        const QString manual = test::contentOf(test::dataFile("../../docs/combat.md"));
        for (const Verb& verb : allVerbs()) {
            const QString word = englishOf(verb.word);

            // Only the terminal can be left, so its help adds that line.
            QVERIFY2(word == "quit" || (!verb.examples.empty() &&
                                        manual.contains(QRegularExpression(R"((\n|\| |`))" + word + "\\b"))),
                     qPrintable(word));
        }
    }

    void everyRuleSetHasItsOwnKeyAndIsInTheManual()
    {
        const QString manual = test::contentOf(test::dataFile("../../docs/combat-rules.md"));
        for (const QString& key : ruleSetKeys()) {
            m_fight.run("rules " + key);
            QCOMPARE(ruleSetOf(m_fight.encounter()).key(), key);
            QVERIFY2(ruleSetKeys().count(key) == 1 && manual.contains(key), qPrintable(key));
        }
    }

    void completionFollowsTheGrammar()
    {
        const auto offered = [this](const QString& line) { return completions(line, m_fight.context()).join(u'|'); };

        QCOMPARE(offered("dam"), "damage");
        QCOMPARE(offered("a goblin b"), "a Goblin Boss");
        QCOMPARE(offered("d a"), "d Ann");
        QCOMPARE(offered("d Ann 5 fi"), "d Ann 5 fire");
        QCOMPARE(offered("effect poi"), "effect Poisoned");
        QCOMPARE(offered("effect Poisoned on Ann rou"), "effect Poisoned on Ann rounds");
    }

    void diceAreFoundInAStatBlock()
    {
        QStringList found;
        for (const DiceInText& dice :
             findDice("Melee: +4 to hit, reach 5 ft. (Recharge 5-6). Hit: 5 (1d6 + 2) slashing damage, or 2d4−1."))
            found << dice.dice.toString() + u' ' + keyOf(dice.type);
        QCOMPARE(found, QStringList({"1d20+4 untyped", "1d6+2 slashing", "2d4-1 untyped"}));
    }
};

KOSTKA_TEST(TestCombatCommands);

} // namespace kostka::combat

#include "tst_CombatCommands.moc"
