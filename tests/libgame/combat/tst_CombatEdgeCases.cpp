#include "libgame/combat/PlayerView.h"
#include "libgame/combat/TableFile.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

namespace kostka::combat {

using test::Fight;

/// Cases that other trackers get wrong. Those about importing are with the importers' tests.
class TestCombatEdgeCases : public QObject
{
    Q_OBJECT

    static Fight annOrcBob(Rules rules = Rules::Fifth2014)
    {
        Fight fight(rules);
        fight.run("add Ann hp 20 init 20 pc; add Orc hp 15 init 15; add Bob hp 20 init 10 pc; start");
        return fight;
    }

private slots:
    void tiesAreSeparateTurns()
    {
        Fight fight;
        fight.run("add Ann hp 9 init 12 pc; add Orc hp 9 init 12; add Bob hp 9 init 12 pc; move Bob before Ann");
        QCOMPARE(fight.next(3), "Bob Ann Orc");

        fight.run("add Rat hp 1 init 12");
        fight.table = readTable(writeTable(fight.table)).value();
        QCOMPARE(fight.next(4), "Rat Bob Ann Orc");
    }

    void editsDoNotMoveTheTurn()
    {
        Fight fight;
        fight.run("add A hp 9 init 20; add B hp 9 init 15; add C hp 9 init 10; start; effect Hex on C rounds 2; next; "
                  "effect Dazed on B until start of C");
        const IdList<Effect> effects = fight.encounter().effects;

        for (const char* edit : {"remove A", "add D hp 9 init 18", "init C 19"}) {
            fight.run(edit);
            QCOMPARE(fight.acting(), "B");
            QCOMPARE(fight.encounter().round, 1);
            QCOMPARE(fight.encounter().effects, effects);
        }
        QCOMPARE(fight.next(3), "C D B");
    }

    void aDefeatedCreatureAtTheTopIsSkipped()
    {
        Fight fight = annOrcBob();
        fight.run("init Orc 25; damage Orc 15; damage Ann 20; next");

        QCOMPARE(fight.next(), "Ann");
        QCOMPARE(fight.encounter().round, 2);
    }

    void expiryComesAtTheTurnAndNotAtTheRound()
    {
        Fight fight;
        fight.run(
            "add Orc 1 hp 9 init 20; add Clem hp 9 init 15 pc; add Orc 2 hp 9 init 10; add Diedra hp 9 init 5 pc");
        fight.run("start; next; effect Blind on Orc 2 until start of Clem");

        QCOMPARE(fight.next(3), "Orc 2 Diedra Orc 1");
        QCOMPARE(fight.effectsOn("Orc 2"), "Blind");
        QCOMPARE(fight.next(), "Clem");
        QCOMPARE(fight.effectsOn("Orc 2"), "");
    }

    void theSourcesTurnOrTheTargets_data()
    {
        QTest::addColumn<QString>("effect");
        QTest::addColumn<QString>("covered");
        QTest::newRow("one round") << "on Monk rounds 1" << "Bard Rogue Monk";
        QTest::newRow("your next turn") << "on Monk until end of Bard" << "Bard Rogue Monk Bard";
        QTest::newRow("a later target") << "on Rogue until end of Rogue" << "Bard Rogue";
        QTest::newRow("an earlier target") << "on Monk until end of Monk" << "Bard Rogue Monk";
    }

    void theSourcesTurnOrTheTargets()
    {
        QFETCH(QString, effect);
        QFETCH(QString, covered);

        Fight fight;
        fight.run("add Monk hp 9 init 20; add Bard hp 9 init 15; add Rogue hp 9 init 10; start; next; effect Song " +
                  effect);

        QStringList turns;
        for (; !fight.encounter().effects.isEmpty(); fight.next())
            turns << fight.acting();
        QCOMPARE(turns.join(u' '), covered);
    }

    void whoeverDelaysKeepsTheNewPlace()
    {
        for (const Rules rules :
             {Rules::Generic, Rules::Fifth2014, Rules::Fifth2024, Rules::Pathfinder1, Rules::Pathfinder2}) {
            Fight fight = annOrcBob(rules);
            fight.run("delay; resume Ann");
            QCOMPARE(fight.acting(), "Ann");
            QCOMPARE(fight.next(4), "Bob Orc Ann Bob");
        }
    }

    void inPathfinder1ABuffEndsAtTheOldPlace()
    {
        Fight fight = annOrcBob(Rules::Pathfinder1);
        fight.run("effect Buff on Ann rounds 1; delay; resume Ann; next");
        QCOMPARE(fight.effectsOn("Ann"), "Buff");

        QCOMPARE(fight.next(), "Orc");
        QCOMPARE(fight.effectsOn("Ann"), "");
    }

    void inPathfinder2DelayingBringsHarmAndEndsHelp()
    {
        Fight fight = annOrcBob(Rules::Pathfinder2);
        fight.run("effect Persistent fire on Ann; effect Buff on Ann until end of Ann; effect Slowed on Ann until end "
                  "of Ann");
        fight.next(3);

        fight.run("delay");
        QCOMPARE(fight.prompts(), "persistent-damage Ann");
        QCOMPARE(fight.effectsOn("Ann"), "Persistent fire, Slowed");

        fight.run("resume Ann; next");
        QCOMPARE(fight.prompts(), "");
        QCOMPARE(fight.effectsOn("Ann"), "Persistent fire");
    }

    void whoeverNeverReturnsKeepsTheOldPlace()
    {
        Fight fight = annOrcBob(Rules::Pathfinder2);
        fight.run("delay");
        QCOMPARE(fight.next(3), "Bob Ann Orc");
    }

    void concentrationGoesWithItsSource()
    {
        for (const char* fate :
             {"effect Paralysed on Cleric", "damage Cleric 20", "damage Cleric 99", "remove Cleric"}) {
            Fight fight = annOrcBob();
            fight.run("add Cleric hp 20 init 18 pc; next; effect Bless on Ann, Bob rounds 10 concentration; next");
            fight.run(fate);

            QCOMPARE(fight.effectsOn("Ann") + fight.effectsOn("Bob"), "");
            QCOMPARE(fight.prompts(), "");
        }
    }

    void anEffectKeepsCountingAtADeadSourcesPlace()
    {
        for (const char* fate : {"damage Orc 99", "remove Orc"}) {
            Fight fight = annOrcBob();
            fight.run(QString("next; effect Web on Bob rounds 3; effect Blind on Ann until start of Orc; next;") +
                      fate);

            QCOMPARE(fight.next(), "Ann");
            QCOMPARE(fight.effectsOn("Ann"), "Blind");
            QCOMPARE(fight.next(4), "Bob Ann Bob Ann");
            QCOMPARE(fight.effectsOn("Ann") + fight.effectsOn("Bob"), "Web");
            fight.next();
            QCOMPARE(fight.effectsOn("Bob"), "");
        }
    }

    void concentrationCountsDamageAndNotLostHitPoints()
    {
        for (const auto& [rules, difficulty] : {std::pair{Rules::Fifth2014, "35"}, {Rules::Fifth2024, "30"}}) {
            Fight fight(rules);
            fight.run("add Ann hp 200 init 9 pc; start; effect Fly on Ann concentration; temp Ann 30; damage Ann 24");
            QCOMPARE(fight.prompts(), "concentration Ann 12");

            fight.run("keep Ann; temp Ann 0; set Ann hp 150");
            QCOMPARE(fight.prompts(), "");

            fight.run("damage Ann 70");
            QCOMPARE(fight.prompts(), QString("concentration Ann ") + difficulty);
        }
    }

    void aGroupHasOneRollAndItsOwnHitPoints()
    {
        Fight fight(Rules::Fifth2014, {{.name = "Wolf", .maxHitPoints = 11}});
        fight.run("add wolf x5; damage Wolf 2 11; damage w4 3");
        const int roll = fight["Wolf 1"].initiative;

        fight.run(QString("add Ann hp 9 init %1; add wolf x2 init 30").arg(roll));
        QCOMPARE(fight.next(7), "Wolf 6 Wolf 7 Wolf 1 Wolf 3 Wolf 4 Wolf 5 Ann");
        QCOMPARE(fight["Wolf 5"].initiative, roll);
        QCOMPARE(fight["Wolf 4"].hitPoints + fight["Wolf 5"].hitPoints, 19);
    }

    void theLairActsAt20AndLosesTies()
    {
        Fight fight;
        fight.run("add Dragon hp 99 init 12; lair Dragon; add Cy hp 9 init 12 pc; add Bob hp 9 init 20 pc; add Ann hp "
                  "9 init 22 pc");

        QStringList prompts;
        for (const char* expected : {"Ann", "Bob", "Lair", "Dragon", "Cy", "Ann", "Bob", "Lair"}) {
            QCOMPARE(fight.next(), expected);
            prompts << fight.prompts();
        }
        QCOMPARE(prompts.join(u'|'), "||lair Dragon|||||lair Dragon");

        fight.run("effect Stunned on Dragon");
        QCOMPARE(fight.next(5), "Dragon Cy Ann Bob Dragon");
    }

    void legendaryUsesReturnOnTheMonstersOwnTurn()
    {
        Fight fight = annOrcBob();
        fight.run("add Dragon hp 99 init 12 legendary 3; next; next; next; legendary Dragon 2");
        VERIFY_REFUSED(fight.tryTo("legendary Dragon 2"), "left: 1");

        QCOMPARE(fight.next(), "Ann");
        QCOMPARE(fight.prompts(), "legendary Dragon 1");
        QCOMPARE(fight.next(2), "Orc Dragon");
        QCOMPARE(fight["Dragon"].legendarySpent, 0);
        QCOMPARE(fight.prompts(), "");
    }

    void aHiddenMonstersTurnChangesNothingThatPlayersSee()
    {
        Fight fight;
        fight.run("add Ann hp 9 init 20 pc; add Bob hp 9 init 10 pc; start; next; effect Dodge on Bob until end of "
                  "Ann; next");
        const PlayerView before = PlayerView::of(fight.encounter());

        for (const char* unseen :
             {"add Stalker hp 30 init 15 hidden", "next", "effect Mark on Ann rounds 2 secret active", "next",
              "add Lurker hp 9 init 30 hidden"}) {
            fight.run(unseen);
            QCOMPARE(PlayerView::of(fight.encounter()), before);
        }

        QCOMPARE(fight.next(), "Bob");
        const PlayerView lastOfRound = PlayerView::of(fight.encounter());
        QCOMPARE(lastOfRound.acting, "Bob");
        QVERIFY(lastOfRound.rows.last().effects.isEmpty());

        QCOMPARE(fight.next(), "Lurker");
        QCOMPARE(PlayerView::of(fight.encounter()), lastOfRound);

        fight.run("reveal Lurker");
        QCOMPARE(PlayerView::of(fight.encounter()).acting, "Lurker");
        QCOMPARE(PlayerView::of(fight.encounter()).rows.first().hitPoints, std::nullopt);
    }

    void aPausedFightSurvivesStartingAnother()
    {
        Fight fight;
        fight.run("add Rat x2 hp 3; prepare Cellar; add Ann hp 20 init 20 pc; add Orc hp 15 init 15; start");
        fight.run("damage Ann 7; damage Orc 4; effect Web on Orc rounds 9");
        fight.next(5);
        const Encounter paused = fight.encounter();

        fight.run("load Cellar");
        QCOMPARE(fight.encounter().combatants.size(), 3);
        QCOMPARE(fight["Ann"].hitPoints, 13);

        fight.run("start; load Orc");
        QCOMPARE(fight.encounter(), paused);
        QCOMPARE(paused.round, 3);
        QVERIFY(fight.table.find(StoredKind::Paused, "2 × Rat"));
    }

    void aCharacterWhoJoinedDuringAPauseIsKept()
    {
        Fight fight;
        for (const char* name : {"Ann", "Bob", "Cy", "Di", "Ed", "Flo"})
            fight.run(QString("add %1 hp 9 pc").arg(name));
        fight.run("add Orc hp 15; start; pause; add Zed hp 9 pc; load Orc");

        const auto party = std::ranges::find(fight.table.stored, StoredKind::Party, &Stored::kind);
        QVERIFY(party != fight.table.stored.end());
        QCOMPARE(party->encounter.combatants.size(), 7);
    }

    void rolledHitPointsNeedRealDice()
    {
        Fight fight(Rules::Fifth2014, {{.name = "Bare", .maxHitPoints = 45},
                                       {.name = "Placeholder", .maxHitPoints = 45, .hitDice = "(1d1+0)"},
                                       {.name = "Diced", .maxHitPoints = 45, .hitDice = "2d4+100"}});
        fight.run("add Bare rolled; add Placeholder rolled; add Diced rolled");

        QCOMPARE(fight["Bare"].hitPoints, 45);
        QCOMPARE(fight["Placeholder"].hitPoints, 45);
        QVERIFY(fight["Diced"].hitPoints >= 102 && fight["Diced"].hitPoints <= 108);
    }
};

KOSTKA_TEST(TestCombatEdgeCases);

} // namespace kostka::combat

#include "tst_CombatEdgeCases.moc"
