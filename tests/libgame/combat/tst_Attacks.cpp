#include "libgame/combat/TableFile.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

namespace kostka::combat {

/// Attack rolls under the rules of 5e, and overruling them.
class TestAttacks : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    void begin(Rules rules)
    {
        m_fight = test::Fight(rules, builtInCreatures(rules));
        m_fight.run("add Ann hp 200 ac 15 init 20 level 5 pc; add Bob hp 200 ac 15 init 19 pc");
    }

    void expectInLog(const QString& words) const
    {
        QVERIFY2(m_fight.lastLines().contains(words), qPrintable(m_fight.lastLines()));
    }

private slots:
    void init() { begin(Rules::Fifth2014); }

    void anAttackIsComparedWithTheArmourClass()
    {
        m_fight.run("add goblin; attack Goblin Scimitar on Ann d20 10");
        QCOMPARE(m_fight.lastLines(), "Goblin attacks Ann with Scimitar: [10] + 4 = 14 against AC 15, a miss.");
        m_fight.run("attack Goblin Scimitar on Ann d20 11");
        QVERIFY(m_fight.lostBy("Ann") >= 3 && m_fight.lostBy("Ann") <= 8);

        m_fight.run("effect Shield on Bob; attack Goblin on Bob d20 15");
        expectInLog("19 against AC 20, a miss");
        m_fight.run("set Bob ac 0; end Shield; attack Goblin on Bob d20 1");
        expectInLog("a miss");
        m_fight.run("set Bob ac 40; attack Goblin on Bob d20 20");
        expectInLog("a critical hit.\nRoll of 2d6+2");
    }

    void typedDiceOfACriticalHitAreMultiplied()
    {
        m_fight.run("damage Ann 2d6+4 crit");
        expectInLog("Roll of 4d6+4");

        for (const auto& [rules, lost] : {std::pair{Rules::Fifth2014, 8},
                                          {Rules::Pathfinder1, 12},
                                          {Rules::Pathfinder2, 12},
                                          {Rules::Generic, 6}}) {
            begin(rules);
            m_fight.run("damage Ann 2d1+4 crit; damage Bob 6 crit");
            QCOMPARE(m_fight.lostBy("Ann"), lost);
            QCOMPARE(m_fight.lostBy("Bob"), 6);
        }
    }

    void severalTypesOfDamageAreOneHit()
    {
        m_fight.run("effect Fly on Ann conc by Ann; damage Ann 14 slashing 12 fire");
        QCOMPARE(m_fight.prompts(), "concentration Ann 13");

        m_fight.run("add Cy hp 30 pc; damage Cy 27; damage Cy 14 slashing, 12 fire");
        QCOMPARE(m_fight["Cy"].life, Life::Dying);
        QCOMPARE(m_fight["Cy"].death.failures, 0);

        m_fight.run("add hell hound x2; damage Hell Hound 2 14 slashing 12 fire");
        QCOMPARE(m_fight.lostBy("Hell Hound 2"), 14);
    }

    void aPoisonThatWaitsForItsSaveBelongsToTheSameHit()
    {
        m_fight.run("add giant spider; effect Fly on Ann conc by Ann; attack Giant Bite on Ann d20 15 damage 10 16");
        QCOMPARE(m_fight.prompts(), "concentration Ann 10, save Ann 11");
        m_fight.table = after(m_fight.table, AnswerRoll{m_fight.encounter().prompts.last(), 3}).value();
        QCOMPARE(m_fight.prompts(), "concentration Ann 13");

        m_fight.run("damage Bob 197; attack Giant Bite on Bob d20 15 damage 10 16; save Bob 3");
        QCOMPARE(m_fight["Bob"].death.failures, 0);
    }

    void conditionsGiveAdvantageAndDisadvantage_data()
    {
        QTest::addColumn<QString>("attack");
        QTest::addColumn<QString>("ending");
        QTest::newRow("effect Prone on Ann") << "Scimitar" << "(advantage)";
        QTest::newRow("effect prone on Ann") << "Shortbow" << "(disadvantage)";
        QTest::newRow("effect PRONE on Ann") << "Scimitar ranged" << "(disadvantage)";
        QTest::newRow("effect Poisoned on Goblin") << "Scimitar" << "(disadvantage)";
        QTest::newRow("effect Poisoned on Goblin; effect Blinded on Ann") << "Scimitar" << "a miss.";
        QTest::newRow("effect Dodge on Ann") << "Scimitar adv" << "a miss.";
        QTest::newRow("effect Invisible on Goblin") << "Scimitar" << "(advantage)";
        QTest::newRow("effect Exhaustion 2 on Goblin") << "Scimitar" << "a miss.";
        QTest::newRow("effect Exhaustion 3 on Goblin") << "Scimitar" << "(disadvantage)";
        QTest::newRow("rules generic; effect Prone on Ann") << "Scimitar" << "a miss.";
        QTest::newRow("rules 5e-2024; effect Exhaustion 2 on Goblin")
            << "Scimitar" << "[2] + 4 - 4 = 2 against AC 15, a miss.";
    }

    void conditionsGiveAdvantageAndDisadvantage()
    {
        QFETCH(QString, attack);
        QFETCH(QString, ending);
        m_fight.run(QString("add goblin; %1; attack Goblin %2 on Ann d20 2").arg(QTest::currentDataTag(), attack));
        QVERIFY2(m_fight.lastLines().endsWith(ending), qPrintable(m_fight.lastLines()));
    }

    void advantageKeepsTheHigherOfTwoDice()
    {
        m_fight.run("add goblin; set Ann ac 99");
        for (int i = 0; i < 20; ++i) {
            m_fight.run(QString("attack Goblin on Ann ") + (i % 2 == 0 ? "adv" : "dis"));
            const auto faces = QRegularExpression(R"(\[(\d+), \((\d+)\)\])").match(m_fight.lastLines());
            QVERIFY(faces.hasMatch());
            QVERIFY((faces.captured(1).toInt() - faces.captured(2).toInt()) * (i % 2 == 0 ? 1 : -1) >= 0);
        }
    }

    void aHitOnTheHelplessIsCriticalFromNearby()
    {
        m_fight.run("add goblin; effect Paralyzed on Ann; attack Goblin Scimitar on Ann d20 15");
        expectInLog("a critical hit");
        m_fight.run("attack Goblin Shortbow on Ann d20 15");
        expectInLog(", a hit");
        m_fight.run("damage Bob 200; attack Goblin Scimitar on Bob d20 15");
        QCOMPARE(m_fight["Bob"].death.failures, 2);
    }

    void aMultiattackIsOneCommandAndSparesWhoeverDrops()
    {
        m_fight.run("add troll; attack Troll on Ann d20 15 2 15 damage 5 7");
        QCOMPARE(m_fight.encounter().lastOutcome.checks.size(), 3);
        QCOMPARE(m_fight.lostBy("Ann"), 12);

        m_fight.run("damage Ann 187; attack Troll Multiattack on Ann, Bob d20 15 15 15 damage 1 2 3");
        QCOMPARE(m_fight["Ann"].death.failures, 0);
        QCOMPARE(m_fight.lostBy("Bob"), 5);
    }

    void aRiderAsksForItsSaveAndEndsOnALaterOne()
    {
        m_fight.run("add ghoul init 25; start; attack Ghoul Claws on Ann d20 15");
        QCOMPARE(m_fight.encounter().prompts.first().text("Ann").toString(),
                 "Ann makes a saving throw (Constitution, Claws): DC 10. On a failure: Paralyzed. Unaffected: elf.");
        m_fight.run("save Ann 9; next; next");
        QCOMPARE(m_fight.effectsOn("Ann") + ", " + m_fight.prompts(), "Paralyzed, save Ann 10");
        m_fight.run("save 10");
        QCOMPARE(m_fight.effectsOn("Ann"), "");
    }

    void aRiderRespectsImmunity()
    {
        m_fight.run("add wolf; add specter; attack Wolf on Specter d20 19; overrule Specter failure");
        expectInLog("Specter is not affected by this: Prone.");
    }

    void aGripEndsWithWhoeverHoldsIt()
    {
        m_fight.run("add giant crocodile; attack Giant Bite on Ann d20 15; attack Giant Bite on Ann d20 15");
        QCOMPARE(m_fight.effectsOn("Ann"), "Grappled, Restrained");
        m_fight.run("damage Giant 999");
        QCOMPARE(m_fight.effectsOn("Ann"), "");
    }

    void aDrainedMaximumReturnsWithALongRest()
    {
        m_fight.run("add wight");
        for (int i = 0; i < 2; ++i)
            m_fight.run("attack Wight Life Drain on Ann d20 15 damage 6; save Ann 1");
        QVERIFY(m_fight["Ann"].maxHitPoints == 188 && m_fight["Ann"].hitPoints == 188);
        m_fight.run("start; end fight; rest long");
        QCOMPARE(m_fight["Ann"].hitPoints, 200);
    }

    void aDefenceThatCanBeDecidedIsDecided()
    {
        m_fight.run("add werewolf; add goblin; add deva; set Werewolf hp 99; attack Goblin on Werewolf d20 19");
        QCOMPARE(m_fight.lostBy("Werewolf"), 0);
        m_fight.run("attack Deva Mace on Werewolf d20 19 damage 7 0; damage Werewolf 5 slashing silvered");
        QCOMPARE(m_fight.lostBy("Werewolf"), 12);
        QCOMPARE(m_fight.prompts(), "");
    }

    void limitsOfUseAndLegendaryActionsAreSpent()
    {
        m_fight.run(
            "add giant spider; add adult red dragon; attack Giant Web on Ann; attack Adult Tail Attack on Ann d20 2");
        expectInLog("attacks Ann with Tail");
        QCOMPARE(m_fight["Adult Red Dragon"].legendarySpent, 1);
        VERIFY_REFUSED(m_fight.tryTo("attack Giant Web on Bob"), "no use of Web left");
    }

    void aTargetWithNoArmourClassIsAskedAbout()
    {
        m_fight.run(
            "add goblin; add Cy hp 30 pc; attack Goblin on Cy d20 1; start; attack Goblin on Cy d20 12 damage 6; next");
        QCOMPARE(m_fight.prompts(), "attack Cy 16");
        m_fight.table = readTable(writeTable(m_fight.table)).value();
        m_fight.run("overrule Cy hit");
        QCOMPARE(m_fight.lostBy("Cy"), 6);
        m_fight.run("overrule miss");
        QCOMPARE(m_fight.lostBy("Cy"), 0);
    }

    void overrulingOneAttackLeavesTheOtherDiceAlone()
    {
        m_fight.run("add troll; add Cy hp 99 ac 15 pc; attack Troll on Ann, Bob, Cy d20 15 2 15");
        const int ann = m_fight.lostBy("Ann");
        const int cy = m_fight.lostBy("Cy");

        m_fight.run("overrule Bob critical");
        expectInLog("[2] + 7 = 9 against AC 15, a critical hit. (overruled)\nRoll of 4d6+4");
        QVERIFY(m_fight.lostBy("Ann") == ann && m_fight.lostBy("Bob") > 0 && m_fight.lostBy("Cy") == cy);
        m_fight.run("overrule Ann miss");
        QVERIFY(m_fight.lostBy("Ann") == 0 && m_fight.lostBy("Bob") > 0 && m_fight.lostBy("Cy") == cy);

        m_fight.run("heal Cy 1");
        VERIFY_REFUSED(m_fight.tryTo("overrule Ann hit"), "can only be undone");
    }

    void overrulingAHitGivesBackWhatItCost()
    {
        m_fight.run("add ogre; effect Fly on Ann conc by Ann; attack Ogre on Ann d20 15; drop Ann");
        QCOMPARE(m_fight.effectsOn("Ann"), "");
        m_fight.run("overrule Ann miss");
        QCOMPARE(m_fight.effectsOn("Ann"), "Fly");
        QCOMPARE(m_fight.lostBy("Ann"), 0);
    }

    void refusalsSayWhy()
    {
        m_fight.run("add goblin; add orc; effect Stunned on Orc");
        VERIFY_REFUSED(m_fight.tryTo("attack Goblin Scimitar"), "who is attacked");
        VERIFY_REFUSED(m_fight.tryTo("attack Goblin Axe on Ann"), "called “Axe”");
        VERIFY_REFUSED(m_fight.tryTo("attack Goblin on Ann d20 21"), "from 1 to 20");
        VERIFY_REFUSED(m_fight.tryTo("attack Goblin Nimble on Ann"), "no roll");
        VERIFY_REFUSED(m_fight.tryTo("attack Ann on Goblin"), "no attack");
        VERIFY_REFUSED(m_fight.tryTo("attack Orc on Ann"), "incapacitated");
        VERIFY_REFUSED(m_fight.tryTo("damage Ann 3 fire cold"), "its own amount");
    }

    void everyBuiltInActionResolves()
    {
        for (const Rules rules : {Rules::Fifth2014, Rules::Fifth2024}) {
            begin(rules);
            for (const Creature& creature : builtInCreatures(rules)) {
                const Encounter fight =
                    after(m_fight.encounter(), AddCreatures{.creature = creature, .name = "It"}).value();
                for (FeatureId id; id.value < creature.features.size(); ++id.value) {
                    const Feature& feature = creature.features[id.value];
                    if (feature.rules == ActionRules() && feature.multiattack.isEmpty())
                        continue;

                    auto done =
                        after(fight, UseFeature{CombatantId(fight.lastId), id, {m_fight["Ann"].id}, {.faces = {20}}});
                    while (done && !done->prompts.isEmpty() && done->prompts.last().asksForRoll())
                        done = after(*done, AnswerRoll{done->prompts.last(), -5});
                    QVERIFY2(done && done->validate(), qPrintable(creature.name + ": " + feature.name));
                }
            }
        }
    }
};

KOSTKA_TEST(TestAttacks);

} // namespace kostka::combat

#include "tst_Attacks.moc"
