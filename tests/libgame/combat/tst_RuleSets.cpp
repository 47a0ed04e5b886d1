#include "libgame/combat/Badges.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/rules/Usage.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

namespace kostka::combat {

using test::Fight;

class TestRuleSets : public QObject
{
    Q_OBJECT

    using enum Rules;

    /// The orc is acting.
    static Fight withAnn(Rules rules)
    {
        Fight fight(rules);
        fight.run(
            "add Bob hp 20 init 25 pc; add Orc hp 15 init 20; add Ann hp 20 init 10 level 3 con 14 pc; start; next");
        return fight;
    }

    static QString rated(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
    {
        return difficultyOf(rules, monsters, levels).value().text().toString();
    }

private slots:
    void eachSystemBreaksTiesItsOwnWay()
    {
        const Creature quick{.name = "Cat", .maxHitPoints = 2, .initiativeModifier = 3};

        for (const auto& [rules, order] :
             {std::pair{Fifth2014, "Ann, Orc, Cat"}, {Pathfinder1, "Cat, Ann, Orc"}, {Pathfinder2, "Orc, Cat, Ann"}}) {
            Fight fight(rules, {quick});
            fight.run("add Ann hp 9 init 12 pc; add Orc hp 9 init 12; add cat init 12");
            QCOMPARE(fight.order(), order);
        }
    }

    void aCountDropsAsItsSourcesTurnStarts()
    {
        Fight fight = withAnn(Pathfinder2);
        fight.run("effect Haste on Ann rounds 3");

        for (const char* badge : {"Haste · 3", "Haste · 2", "Haste · 1", ""}) {
            QCOMPARE(badgesOf(fight.encounter(), fight["Ann"].id).value(0).text.toString(), badge);
            fight.next(3);
        }
    }

    void temporaryHitPointsGoFirstAndStackOnlyInPathfinder1()
    {
        for (const auto& [rules, left] : {std::pair{Fifth2014, 17}, {Pathfinder2, 17}, {Pathfinder1, 20}}) {
            Fight fight = withAnn(rules);
            fight.run("temp Ann 7; temp Ann 5; damage Ann 10");
            QCOMPARE(fight["Ann"].hitPoints, left);
        }
    }

    void defencesApply_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("damage");
        QTest::addColumn<int>("taken");
        QTest::addColumn<QString>("prompts");

        QTest::newRow("resistance rounds down") << Fifth2014 << "25 cold" << 12 << "";
        QTest::newRow("the save comes first") << Fifth2014 << "25 cold half" << 6 << "";
        QTest::newRow("resistance, then vulnerability") << Fifth2014 << "25 acid" << 24 << "";
        QTest::newRow("immunity") << Fifth2024 << "25 poison" << 0 << "";
        QTest::newRow("qualified") << Fifth2014 << "25 slashing" << 25 << "defence Thing";
        QTest::newRow("qualified, and met") << Fifth2014 << "25 slashing nonmagical" << 12 << "";
        QTest::newRow("qualified, and not met") << Fifth2014 << "25 slashing magical" << 25 << "";
        QTest::newRow("flat amounts") << Pathfinder2 << "4 fire" << 2 << "";
        QTest::newRow("half as much again") << Pathfinder1 << "10 sonic" << 15 << "";
        QTest::newRow("no system") << Generic << "25 poison" << 25 << "";
    }

    void defencesApply()
    {
        QFETCH(Rules, rules);
        QFETCH(QString, damage);
        QFETCH(int, taken);
        QFETCH(QString, prompts);

        Fight fight(
            rules,
            {readStatBlock(
                {.name = "Thing",
                 .maxHitPoints = 100,
                 .vulnerabilities = {"Acid", "fire 3", "sonic"},
                 .resistances = {"cold, acid; bludgeoning, piercing, and slashing from nonmagical weapons", "fire 5"},
                 .immunities = {"poison"}})});
        fight.run("add Thing; damage Thing " + damage);

        QCOMPARE(100 - fight["Thing"].hitPoints, taken);
        QCOMPARE(fight.prompts(), prompts);
    }

    void theLogSaysWhatChangedTheDamage()
    {
        Fight fight(Fifth2014, {readStatBlock({.name = "Imp",
                                               .maxHitPoints = 99,
                                               .vulnerabilities = {"radiant"},
                                               .resistances = {"cold"},
                                               .immunities = {"fire"}})});
        fight.run("add imp");

        const auto logged = [&](const QString& commands) {
            fight.run(commands);
            const SharedList<LogEntry> log = readTable(writeTable(fight.table)).value().fight.log;
            return log[log.size() - 1].fullText().toString().section("Imp takes ", 1);
        };
        QCOMPARE(logged("damage imp 3"), "3 point(s) of damage.");
        QCOMPARE(logged("damage imp 8 fire"), "0 point(s) of damage. (fire, immunity)");
        QCOMPARE(logged("damage imp 8 cold half imp"), "2 point(s) of damage. (cold, halved by a save, resistance)");
        QCOMPARE(logged("temp imp 5; damage imp 4 radiant critical"),
                 "8 point(s) of damage. (radiant, critical hit, vulnerability, temporary hit points first)");
    }

    void concentrationIsOneSpellAtATime()
    {
        Fight fight = withAnn(Fifth2014);
        fight.run("next; effect Bless on Ann rounds 9 conc; effect Bless on Bob rounds 9 conc; temp Ann 99; damage Ann "
                  "21; damage Ann 22; damage Ann 0");
        QCOMPARE(fight.prompts(), "concentration Ann 10, concentration Ann 11");
        QCOMPARE(fight.encounter().effects.size(), 2);

        fight.run("effect Fly on Bob conc");
        QCOMPARE(fight.effectsOn("Ann") + fight.effectsOn("Bob"), "Fly");
    }

    void dying_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<Life>("life");
        QTest::addColumn<int>("hitPoints");

        using enum Life;
        QTest::newRow("5e, not quite massive") << Fifth2014 << "d Ann 39" << Dying << 0;
        QTest::newRow("5e, massive") << Fifth2014 << "d Ann 40" << Dead << 0;
        QTest::newRow("5e, three successes")
            << Fifth2014 << "d Ann 20; save Ann 10; save Ann 9; save Ann 19; save Ann 12" << Stable << 0;
        QTest::newRow("5e, a 1 is two failures") << Fifth2014 << "d Ann 20; save Ann 1; save Ann 9" << Dead << 0;
        QTest::newRow("5e, a 20") << Fifth2014 << "d Ann 20; save Ann 20" << Up << 1;
        QTest::newRow("5e, blows at 0") << Fifth2014 << "d Ann 20; d Ann 1 crit; d Ann 1" << Dead << 0;
        QTest::newRow("5e, healing clears")
            << Fifth2014 << "d Ann 20; save Ann 1; h Ann 1; d Ann 1; save Ann 1" << Dying << 0;
        QTest::newRow("5e, a blow ends stability")
            << Fifth2014 << "d Ann 20; stabilise Ann; t Ann 5; d Ann 6" << Dying << 0;
        QTest::newRow("PF1, disabled") << Pathfinder1 << "d Ann 20" << Up << 0;
        QTest::newRow("PF1, failing") << Pathfinder1 << "d Ann 23; save Ann 10" << Dying << -4;
        QTest::newRow("PF1, stabilising") << Pathfinder1 << "d Ann 23; save Ann 11" << Stable << -3;
        QTest::newRow("PF1, any healing") << Pathfinder1 << "d Ann 33; h Ann 1" << Stable << -12;
        QTest::newRow("PF1, minus Constitution") << Pathfinder1 << "d Ann 34" << Dead << -14;
        QTest::newRow("PF2, recovering") << Pathfinder2 << "d Ann 20; save Ann 11" << Stable << 0;
        QTest::newRow("PF2, a critical failure") << Pathfinder2 << "d Ann 20 crit; save Ann 2" << Dead << 0;
        QTest::newRow("PF2, wounded") << Pathfinder2 << "d Ann 20; h Ann 5; d Ann 5 crit; d Ann 1" << Dead << 0;
        QTest::newRow("PF2, not wounded") << Pathfinder2 << "d Ann 20 crit; d Ann 1" << Dying << 0;
        QTest::newRow("PF2, doomed") << Pathfinder2 << "e Doomed 2 on Ann; d Ann 20 crit" << Dead << 0;
        QTest::newRow("PF2, twice the maximum") << Pathfinder2 << "d Ann 40" << Dead << 0;
    }

    void dying()
    {
        QFETCH(Rules, rules);
        QFETCH(QString, commands);

        Fight fight = withAnn(rules);
        fight.run(commands);
        QTEST(fight["Ann"].life, "life");
        QTEST(fight["Ann"].hitPoints, "hitPoints");
    }

    void theDyingArePromptedOnTheirTurn()
    {
        for (const auto& [rules, turns, prompt] : {std::tuple{Fifth2014, 1, "death-save Ann"},
                                                   {Pathfinder1, 1, "stabilise Ann 13"},
                                                   {Pathfinder2, 2, "recovery Ann 11"}}) {
            Fight fight = withAnn(rules);
            fight.run("damage Ann 23");
            fight.next(turns);
            QCOMPARE(fight.prompts(), prompt);
        }
    }

    void inPathfinder2TheFallenMoveAndFrightEases()
    {
        Fight fight = withAnn(Pathfinder2);
        fight.run("effect Frightened 2 on Orc, Bob; damage Ann 20; next");
        QCOMPARE(fight.order(), "Bob, Ann, Orc");
        QCOMPARE(fight.effectsOn("Orc") + fight.effectsOn("Bob"), "Frightened 1Frightened 2");

        fight.next(3);
        QCOMPARE(fight.effectsOn("Orc") + fight.effectsOn("Bob"), "Frightened 1");
    }

    void limitsOfUseAreReadFromNames()
    {
        const auto read = [](const QString& limits) {
            const Usage usage = readFeature({FeatureKind::Action, "Breath " + limits}).usage;
            return std::tuple(usage.renewal, usage.uses, usage.leastRoll);
        };

        QCOMPARE(read("(Recharge 5–6)"), std::tuple(Renewal::Roll, 1, 5));
        QCOMPARE(read("(Recharge 6)"), std::tuple(Renewal::Roll, 1, 6));
        QCOMPARE(read("(Recharge after a Short or Long Rest)"), std::tuple(Renewal::ShortRest, 1, 0));
        QCOMPARE(read("(3/ day, or 4/Day in Lair)"), std::tuple(Renewal::LongRest, 3, 0));
        QCOMPARE(read("(1/Turn)"), std::tuple(Renewal::EachTurn, 1, 0));
        QCOMPARE(read("(Hybrid Form Only)"), std::tuple(Renewal::Never, 0, 0));
    }

    void aSpentBreathIsPromptedUntilItRecharges()
    {
        Fight fight(Fifth2014,
                    {readStatBlock({.name = "Red Dragon",
                                    .maxHitPoints = 99,
                                    .features = {{FeatureKind::Action, "Fire Breath (Recharge 5-6)"},
                                                 {FeatureKind::LegendaryAction, "Wing Attack (Costs 2 Actions)"}}})});
        fight.run("add red; start; use red dragon fire breath; use red wing");
        QCOMPARE(fight["Red Dragon"].legendarySpent, 2);
        VERIFY_REFUSED(fight.tryTo("use dragon fire"), "no use of Fire Breath left");

        fight.run("next; recharge red 4; next");
        QCOMPARE(fight.prompts(), "recharge Red Dragon 5");
        fight.run("recharge red 5; next");
        QCOMPARE(fight.prompts(), "");
    }

    void theIncapacitatedTakeNoLegendaryOrReadiedActions()
    {
        Fight fight = withAnn(Fifth2014);
        fight.run("add Lich hp 99 init 1 legendary 3; ready; delay; next; resume Ann");
        QCOMPARE(fight.prompts(), "legendary Lich 3");

        fight.run("effect Stunned on Lich, Orc");
        QCOMPARE(fight.prompts(), "");
        VERIFY_REFUSED(fight.tryTo("legendary Lich"), "incapacitated");
        VERIFY_REFUSED(fight.tryTo("resume Orc"), "incapacitated");
    }

    void experienceEarnedWhileAFightIsPausedIsKept()
    {
        Fight fight = withAnn(Fifth2014);
        fight.run("pause; add Ogre hp 9 cr 2; start; damage Ogre 9; end fight; load Orc");

        QCOMPARE(fight.acting(), "Orc");
        QCOMPARE(fight["Ann"].experience, 225);
    }

    void difficultyFollowsThePublishedTables()
    {
        const QList<Challenge> goblins(4, {1, 4});

        QCOMPARE(rated(Fifth2014, goblins, {1, 1, 1, 1}), "Deadly (400 XP)");
        QCOMPARE(rated(Fifth2014, goblins, {3, 3}), "Hard (500 XP)");
        QCOMPARE(rated(Fifth2014, {{1}}, QList<int>(6, 1)), "Trivial (100 XP)");
        QCOMPARE(rated(Fifth2024, goblins, {1, 1, 1, 1}), "Low (200 XP)");
        QCOMPARE(rated(Fifth2024, goblins, {1, 1, 1}), "Moderate (200 XP)");
        QCOMPARE(rated(Pathfinder1, {{1, 3}, {1, 6}, {1, 2}}, {1, 1, 1, 1}), "Average (400 XP)");
        QCOMPARE(rated(Pathfinder1, {{7}}, {5, 5, 5}), "Epic (3200 XP)");
        QCOMPARE(rated(Pathfinder2, {{5}, {1}, {1}}, {3, 3, 3, 3}), "Severe (120 XP)");
        QCOMPARE(rated(Pathfinder2, {{5}, {1}, {1}}, {3, 3, 3, 3, 3}), "Moderate (120 XP)");
        QVERIFY(!difficultyOf(Generic, goblins, {1}));
    }

    void aFightEndsWithExperienceAndWoundsStayUntilARest()
    {
        for (const auto& [rules, experience, rested] :
             {std::tuple{Fifth2014, 450, 20}, {Pathfinder1, 600, 8}, {Pathfinder2, 160, 11}}) {
            Fight fight = withAnn(rules);
            fight.run("add Ogre x3 hp 9 cr 2; party Heroes; damage Ann 15; damage Ogre 1, Ogre 2 99; remove Ogre 1; "
                      "effect Hex on Ann rounds 5; effect Curse on Ann");
            VERIFY_REFUSED(fight.tryTo("rest long"), "End the fight");

            fight.run("end fight; rest short");
            QCOMPARE(fight.encounter().combatants.size(), 2);
            QCOMPARE(fight["Ann"].experience, experience);
            QCOMPARE(fight["Ann"].hitPoints, 5);
            QCOMPARE(fight.effectsOn("Ann"), "Curse");

            fight.run("rest long");
            QCOMPARE(fight["Ann"].hitPoints, rested);
        }
    }

    void whoDiedInAnEarlierFightHasNoPartInTheNext()
    {
        Fight fight(Fifth2014, {{.name = "Ogre", .maxHitPoints = 59, .challenge = Challenge{2}}});
        fight.run("add Ann hp 9 level 3 pc; add Bob hp 9 level 3 pc; add ogre; start; damage Ann, Ogre 99; end fight");
        QVERIFY(fight["Ann"].experience == 225 && fight["Bob"].experience == 225);
        QVERIFY(!fight["Ann"].awaitsRoll && fight["Bob"].awaitsRoll);
        QCOMPARE(levelsOf(fight.encounter()), QList{3});

        fight.run("add ogre; start; damage Ogre 99; end fight");
        QVERIFY(fight["Ann"].experience == 225 && fight["Bob"].experience == 675);
    }

    void aSavedPartyKeepsItsWoundsWhileAnotherPlays()
    {
        Fight fight;
        fight.run("add Ann hp 20 pc; party Monday; damage Ann 7; effect Curse on Ann; remove Ann; add Zed hp 9 pc; "
                  "party Friday; load Monday");
        QCOMPARE(fight.order(), "Ann");
        QCOMPARE(fight["Ann"].hitPoints, 13);
        QCOMPARE(fight.effectsOn("Ann"), "Curse");

        fight.run("load Friday");
        QCOMPARE(fight.order(), "Zed");
    }
};

KOSTKA_TEST(TestRuleSets);

} // namespace kostka::combat

#include "tst_RuleSets.moc"
