#include "libgame/combat/Badges.h"
#include "libgame/combat/PlayerView.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

namespace kostka::combat {

/// Conditions, effects, rests, allies, shapes and lairs.
class TestConditions : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    void begin(Rules rules)
    {
        m_fight =
            test::Fight(rules, builtInCreatures(rules) +
                                   importCreatures(test::contentOf(test::dataFile("odd-creatures.json")))->creatures);
        m_fight.run("add Ann hp 200 ac 15 init 20 level 5 pc; add Bob hp 200 ac 15 init 19 pc");
    }

    void expectInLog(const QString& words) const
    {
        QVERIFY2(m_fight.lastLines().contains(words), qPrintable(m_fight.lastLines()));
    }

private slots:
    void init() { begin(Rules::Fifth2014); }

    void everyConditionIsExplainedAndImpliesOnlyKnownOnes()
    {
        for (const RuleSet* rules : allRuleSets()) {
            QVERIFY(rules->conditions().find("Unconscious"));
            for (const ConditionRules& condition : rules->conditions().all()) {
                QVERIFY2(rules == &genericRules() || !condition.summary.isEmpty(), qPrintable(condition.name));
                for (const QString& name : condition.implies) {
                    const ConditionRules* implied = rules->conditions().find(name);
                    QVERIFY2(implied && (condition.incapacitates || !implied->incapacitates),
                             qPrintable(condition.name));
                }
            }
        }

        m_fight.run("effect Poisoned on Ann rounds 3 save con 12");
        QCOMPARE(explanationOf(m_fight.encounter(), *m_fight.encounter().effects.begin()),
                 "Poisoned: 3 round(s) left\nA saving throw at the end of each turn ends it: Constitution, DC 12.\n"
                 "Its attacks and ability checks have disadvantage.");
    }

    void aNameMeansWhatAGameMasterMeans()
    {
        const auto meant = [](Rules rules, const QString& typed) {
            const AddEffect add = effectMeantBy(rules, typed);
            return add.name + u'/' + (add.rounds ? add.rounds->toString() : "");
        };
        QCOMPARE(meant(Rules::Fifth2014, "Poisoned 3"), "Poisoned/3");
        QCOMPARE(meant(Rules::Fifth2014, "poi3"), "Poisoned/3");
        QCOMPARE(meant(Rules::Fifth2014, "Bless 10"), "Bless/10");
        QCOMPARE(meant(Rules::Fifth2014, "Hunter's mark10"), "Hunter's mark/10");
        QCOMPARE(meant(Rules::Fifth2014, "exh2"), "Exhaustion 2/");
        QCOMPARE(meant(Rules::Fifth2014, "Frightened 2"), "Frightened/2");
        QCOMPARE(meant(Rules::Pathfinder2, "Frightened 2"), "Frightened 2/");
        for (const char* name : {"Prone", "Exhaustion", "Persistent Damage", "Bleed 1d6", "Bless +1d4", "12"})
            QCOMPARE(meant(Rules::Fifth2014, name), name + QString("/"));
        QCOMPARE(effectMeantBy(Rules::Fifth2014, "Wall 2", true).name, "Wall 2");

        m_fight.run("start; effect Poisoned 1 on Bob; effect Prone on Bob; effect Prone on Bob");
        m_fight.next(4);
        QCOMPARE(m_fight.effectsOn("Bob"), "Prone");
    }

    void exhaustionAddsUp()
    {
        begin(Rules::Fifth2024);
        m_fight.run("effect Exhaustion 3 on Ann, Bob; effect Exhaustion 3 on Ann");
        QCOMPARE(m_fight.effectsOn("Ann") + m_fight.effectsOn("Bob"), "Exhaustion 6Exhaustion 3");
        QCOMPARE(m_fight["Ann"].life, Life::Dead);

        m_fight.run("rules 5e; effect Exhaustion on Bob");
        QCOMPARE(hitPointsText(m_fight["Bob"]), "100 / 100");
        m_fight.run("rest long");
        QCOMPARE(hitPointsText(m_fight["Bob"]), "200 / 200");
    }

    void aLongRestGoesByTheRules()
    {
        m_fight.run("effect Exhaustion 2 on Ann; damage Bob 200; rest short; rest long");
        QCOMPARE(m_fight.effectsOn("Ann"), "Exhaustion 1");
        QCOMPARE(m_fight["Bob"].hitPoints, 0);
        m_fight.run("stabilise Bob; rest long");
        QCOMPARE(m_fight.effectsOn("Ann"), "");
        QCOMPARE(m_fight["Bob"].hitPoints, 200);

        m_fight.run("rules pf2; effect Doomed 1 on Ann; effect Drained 2 on Ann; effect Fatigued on Ann");
        QCOMPARE(hitPointsText(m_fight["Ann"]), "190 / 190");
        m_fight.run("rest long");
        QCOMPARE(m_fight.effectsOn("Ann"), "Drained 1");
        QCOMPARE(m_fight["Ann"].maxHitPoints, 195);
    }

    void effectsChangeDefences_data()
    {
        QTest::addColumn<int>("lost");
        QTest::newRow("effect Rage on Ann rounds 10 resist slashing") << 15;
        QTest::newRow("effect Rage on Ann") << 15;
        QTest::newRow("effect Petrified on Ann") << 10;
        QTest::newRow("effect Rage on Ann; effect Petrified on Ann") << 10;
        QTest::newRow("effect Ward on Ann immune fire vulnerable slashing") << 20;
        QTest::newRow("rules generic; effect Petrified on Ann; effect Rage on Ann") << 20;
        QTest::newRow("rules generic; effect Ward on Ann resist all 3") << 14;
    }

    void effectsChangeDefences()
    {
        m_fight.run(QTest::currentDataTag() + QString("; damage Ann 10 slashing 10 fire"));
        QTEST(m_fight.lostBy("Ann"), "lost");
    }

    void aidRaisesTheMaximumWhileItLasts()
    {
        m_fight.run("add Cy hp 20 init 1 pc; damage Cy 6; start");
        for (const char* ending : {"end Aid on Cy", "next; next; next", "end fight"}) {
            m_fight.run("effect Aid on Cy, Bob rounds 1; effect Aid on Cy rounds 1");
            QCOMPARE(hitPointsText(m_fight["Cy"]), "19 / 25");
            m_fight.run(ending);
            QCOMPARE(hitPointsText(m_fight["Cy"]), "14 / 20");
        }

        m_fight.run("effect Aid on Cy; party Monday; remove Cy; party Friday; load Monday");
        QCOMPARE(hitPointsText(m_fight["Cy"]), "19 / 25");
        m_fight.run("end Aid on Cy");
        QCOMPARE(hitPointsText(m_fight["Cy"]), "14 / 20");
    }

    void anEffectHurtsOrHealsAtItsTargetsTurn()
    {
        m_fight.run("add Rat hp 3 init 18; start; effect Burning on Bob, Rat damage 4 fire; effect Balm on Bob heal 1");
        QCOMPARE(m_fight.next(3), "Bob Ann Bob");
        QCOMPARE(m_fight.lostBy("Bob"), 6);
    }

    void anEffectEndsOnASave()
    {
        m_fight.run("add orc init 25; start; effect Paralyzed on Orc, Bob save wis 15; next");
        QCOMPARE(m_fight.prompts(), "save Orc 15");
        m_fight.run("save Orc 14");
        m_fight.next(3);
        m_fight.run("save Orc 15");
        QCOMPARE(m_fight.effectsOn("Orc") + u'/' + m_fight.effectsOn("Bob"), "/Paralyzed");
    }

    void theImmuneDoNotGetACondition()
    {
        m_fight.run("add ghoul; effect Poisoned on Ghoul, Ann");
        QCOMPARE(m_fight.effectsOn("Ghoul") + u'/' + m_fight.effectsOn("Ann"), "/Poisoned");
        m_fight.answer("Add It Anyway");
        QCOMPARE(m_fight.effectsOn("Ghoul"), "Poisoned");
    }

    void aTrollRegeneratesUnlessBurnt()
    {
        m_fight.run("add troll init 1; add Mossback init 0; start; damage Troll, Mossback 30");
        m_fight.next(3);
        QVERIFY(m_fight.lostBy("Troll") == 20 && m_fight.lostBy("Mossback") == 20);

        m_fight.run("damage Troll 1 acid");
        m_fight.next(4);
        QCOMPARE(m_fight.lostBy("Troll"), 21);

        m_fight.run("damage Troll, Mossback 500");
        QCOMPARE(m_fight.next(3), "Ann Bob Troll");
        QCOMPARE(m_fight["Troll"].hitPoints, 10);

        m_fight.run("next; damage Troll 10; damage Troll 1 fire");
        QCOMPARE(m_fight.next(2), "Bob Ann");
        QCOMPARE(m_fight["Troll"].life, Life::Dead);
    }

    void aLairGivesMoreUses()
    {
        begin(Rules::Fifth2024);
        m_fight.run("add Oldwyrm");
        QCOMPARE(m_fight.prompts(), "lair-offer Oldwyrm 1");
        for (int use = 0; use < 3; ++use)
            m_fight.run("use Oldwyrm Legendary Resistance");
        VERIFY_REFUSED(m_fight.tryTo("use Oldwyrm Legendary Resistance"), "no use");

        m_fight.run("lair Oldwyrm; use Oldwyrm Legendary Resistance; add adult red dragon; lair Adult");
        VERIFY_REFUSED(m_fight.tryTo("use Oldwyrm Legendary Resistance"), "no use");
        QCOMPARE(m_fight["Adult Red Dragon"].legendaryActions, 4);
        QVERIFY(m_fight.encounter().effects.isEmpty());
    }

    void anAllyCountsForNeitherDifficultyNorExperience()
    {
        m_fight.run("add ogre; add wolf x3 ally; start");
        QCOMPARE(m_fight["Wolf 1"].side(), CombatSide::Ally);
        QCOMPARE(challengesOf(m_fight.encounter()), QList{Challenge{2}});
        QCOMPARE(levelsOf(m_fight.encounter()).size(), 2);

        m_fight.run("damage Ogre, Wolf 1, Wolf 2 99; remove Wolf 1; end fight");
        QVERIFY(m_fight["Ann"].experience == 225 && m_fight["Wolf 3"].experience == 0);
        QCOMPARE(m_fight.encounter().combatants.size(), 3);
        VERIFY_REFUSED(m_fight.tryTo("enemy Ann"), "stays in the party");
    }

    void aShapeHasItsOwnHitPointsIn2014()
    {
        m_fight.run("damage Ann 10; shape Ann Brown Bear; attack Ann Bite on Bob; party Heroes; remove Bob; party Few; "
                    "load Heroes");
        QCOMPARE(hitPointsText(m_fight["Ann"]), "34 / 34");
        QCOMPARE(m_fight.encounter().creatureOf(m_fight["Ann"].id).name, "Brown Bear");
        QVERIFY(readTable(writeTable(m_fight.table)).value() == m_fight.table);

        m_fight.run("damage Ann 40");
        QCOMPARE(hitPointsText(m_fight["Ann"]), "184 / 200");
        QCOMPARE(m_fight["Ann"].armorClass, 15);
        VERIFY_REFUSED(m_fight.tryTo("shape Ann"), "no other shape");
    }

    void aShapeGivesTemporaryHitPointsIn2024()
    {
        begin(Rules::Fifth2024);
        m_fight.run("shape Ann Wolf; shape Bob Wolf temp 3");
        QCOMPARE(hitPointsText(m_fight["Ann"]), "200 / 200 +11");
        m_fight.run("damage Ann, Bob 12");
        QVERIFY(!m_fight["Ann"].shape && m_fight["Bob"].shape);
        QCOMPARE(m_fight.lostBy("Bob"), 9);
    }

    void notesAndPortraitsAreKeptAndThePlayersSeeNoNote()
    {
        m_fight.run("add orc; start; damage Ann 200; save Ann 3");
        const PlayerView before = PlayerView::of(m_fight.encounter());
        QCOMPARE(std::ranges::find(before.rows, "Ann", &PlayerView::Row::name)->death.failures, 1);

        m_fight.run("note Orc has the key, and lies");
        QVERIFY(PlayerView::of(m_fight.encounter()) == before);

        const QByteArray picture(5000, 'x');
        m_fight.table = after(m_fight.table, SetPortrait{{m_fight["Orc"].id}, picture}).value();
        m_fight.run("damage Orc 0");
        QVERIFY(m_fight["Orc"].portrait.isSharedWith(picture));
        const PlayerView seen = PlayerView::of(m_fight.encounter());
        QCOMPARE(std::ranges::find(seen.rows, "Orc", &PlayerView::Row::name)->portrait.picture, picture);

        m_fight.table = readTable(writeTable(m_fight.table)).value();
        QCOMPARE(m_fight["Orc"].note, "has the key, and lies");
        QCOMPARE(m_fight["Orc"].portrait, picture);
        VERIFY_REFUSED(after(m_fight.table, SetPortrait{{m_fight["Orc"].id}, picture.repeated(60)}), "at most 256");
    }

    void initiativeMayBeRolledAnewInEachRound()
    {
        m_fight.run("add goblin x2; add orc; reroll yes; start; effect Hex on Orc rounds 5 active");
        QSet<QString> orders;
        int hexes = 0;
        for (int round = 1; round <= 8; ++round) {
            QSet<QString> actors;
            orders << m_fight.order();
            for (; m_fight.encounter().round == round; m_fight.next()) {
                QVERIFY(!actors.contains(m_fight.acting()));
                actors << m_fight.acting();
            }
            hexes += actors.remove("Hex") ? 1 : 0;
            QCOMPARE(actors.size(), 5);
            QCOMPARE(m_fight["Goblin 1"].initiative, m_fight["Goblin 2"].initiative);
        }
        QVERIFY(orders.size() > 3);
        QCOMPARE(hexes, 5);
    }
};

KOSTKA_TEST(TestConditions);

} // namespace kostka::combat

#include "tst_Conditions.moc"
