#include "libgame/combat/Commands.h"
#include "libgame/combat/EncounterFile.h"
#include "libgame/combat/Starters.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::combat {

class TestRing : public QObject
{
    Q_OBJECT

    Encounter m_fight;

    void run(const Command& command) { m_fight = apply(m_fight, command).value(); }
    void add(const QString& name, int initiative, Role role = Role::PlayerCharacter)
    {
        run(AddCombatant{name, 10, 12, initiative, role});
    }
    CombatantId id(const QString& name) const
    {
        return std::ranges::find(m_fight.combatants, name, &Combatant::name)->id;
    }
    QString acting() const { return m_fight.nameOf(m_fight.acting.value()); }

    /// Who acts in the next turns.
    QString next(int turns = 1)
    {
        QStringList names;
        for (int turn = 0; turn < turns; ++turn) {
            run(NextTurn());
            names << acting();
        }
        return names.join(u' ');
    }

    Command anyCommand(Random& random) const
    {
        const CombatantId someone(random.below(m_fight.lastId + 1));
        const int number = random.between(1, 12);

        const std::vector<Command> commands{NextTurn(),
                                            NextTurn(),
                                            NextTurn(),
                                            Delay(),
                                            Resume{someone},
                                            AddCombatant{QString::number(random.below(9)), number},
                                            AddCreatures{{.name = "Rat", .maxHitPoints = 3}, 2},
                                            Damage{{someone}, number},
                                            Heal{{someone}, number},
                                            SetInitiative{someone, number},
                                            AddEffect{"Hex", {someone}, 1 + number % 3, EffectKind(number % 2)},
                                            Remove{{someone}},
                                            Remove{{EffectId(someone.value)}}};
        return commands[size_t(random.below(int(commands.size())))];
    }

private slots:
    void init()
    {
        m_fight = {};
        add("Ann", 20);
        add("Bob", 10);
        add("Orc", 15, Role::Monster);
    }

    void turnsGoByInitiativeAndRoundsCount()
    {
        QCOMPARE(next(4), "Ann Orc Bob Ann");
        QCOMPARE(m_fight.round, 2);
    }

    void tiesAreSeparateTurns()
    {
        add("Cy", 15);
        QCOMPARE(next(4), "Ann Orc Cy Bob");
    }

    void aThreeRoundPoisonActsThreeTimesOverThreeTurns()
    {
        next(2);
        run(AddEffect{"Poison", {id("Bob")}, 3, EffectKind::Active});

        for (int roundsLeft = 3; roundsLeft > 0; --roundsLeft) {
            QCOMPARE(next(2), "Poison Bob");
            QCOMPARE(m_fight.effectsOn(id("Bob")).value(0).roundsLeft(), roundsLeft);
            QCOMPARE(next(2), "Ann Orc");
        }
        QCOMPARE(next(), "Bob");
        QVERIFY(m_fight.effects.isEmpty());
    }

    void aPassiveEffectIsPassedSilently()
    {
        next();
        run(AddEffect{"Shield", {id("Ann"), id("Bob")}, 1});

        QCOMPARE(next(3), "Orc Bob Ann");
        QCOMPARE(m_fight.effectsOn(id("Bob")).size(), 1);
        QCOMPARE(next(), "Orc");
        QVERIFY(m_fight.effects.isEmpty());
    }

    void whoeverDelaysKeepsTheNewPlace()
    {
        next();
        run(Delay());
        QCOMPARE(acting(), "Orc");

        run(Resume{id("Ann")});
        QCOMPARE(acting(), "Ann");
        QCOMPARE(next(4), "Bob Orc Ann Bob");
    }

    void nobodyEscapesAPoisonByWaiting()
    {
        next(2);
        run(AddEffect{"Poison", {id("Bob")}, 2, EffectKind::Active});
        next(2);
        run(Delay());
        QCOMPARE(next(4), "Orc Poison Ann Orc");
    }

    void editsDoNotMoveTheTurn()
    {
        next(2);
        run(Remove{{id("Ann")}});
        add("Dee", 18);
        run(SetInitiative{id("Bob"), 19});

        QCOMPARE(acting(), "Orc");
        QCOMPARE(m_fight.round, 1);
        QCOMPARE(next(3), "Bob Dee Orc");
    }

    void removingWhoeverActsPassesTheTurnAndLeavesItsEffects()
    {
        next(2);
        run(AddEffect{"Web", {id("Ann")}, 2});
        run(Remove{{id("Orc")}});

        QCOMPARE(acting(), "Bob");
        QCOMPARE(m_fight.effectsOn(id("Ann")).size(), 1);
    }

    void theDefeatedAreSkippedButTheDyingAreNot()
    {
        run(Damage{{id("Orc"), id("Ann")}, 99});
        QCOMPARE(next(3), "Ann Bob Ann");

        run(Heal{{id("Orc")}, 99});
        QCOMPARE(m_fight.find(id("Orc"))->hitPoints, 10);
        QCOMPARE(next(), "Orc");
    }

    void aGroupSharesOneRollAndIsNumberedOn()
    {
        m_fight = {};
        const Creature wolf{.name = "Wolf", .maxHitPoints = 11};
        run(AddCreatures{wolf, 3});
        run(Damage{{id("Wolf 2")}, 4});

        QCOMPARE(next(3), "Wolf 1 Wolf 2 Wolf 3");
        QCOMPARE(m_fight.find(id("Wolf 1"))->initiative, m_fight.find(id("Wolf 3"))->initiative);
        QCOMPARE(m_fight.find(id("Wolf 1"))->hitPoints, 11);

        run(AddCreatures{wolf, 1});
        QCOMPARE(m_fight.combatants[3].name, "Wolf 4");
    }

    void refusalsSayWhy()
    {
        VERIFY_REFUSED(apply(m_fight, AddCombatant{" ann "}), "already in the fight");
        VERIFY_REFUSED(apply(m_fight, Damage{{}, 1}), "Select a combatant");
        VERIFY_REFUSED(apply(m_fight, Damage{{id("Ann")}, -1}), "from 0 to");
        VERIFY_REFUSED(apply(m_fight, Delay()), "whose turn it is");
        VERIFY_REFUSED(apply(m_fight, AddCreatures{{.name = "Rat"}, 998}), "at most 1000");
    }

    void anyFightStaysValidAndSurvivesSaving()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            Random random(seed);
            m_fight = sampleEncounter(random);

            for (int step = 0; step < 60; ++step) {
                m_fight = apply(m_fight, anyCommand(random)).value_or(m_fight);
                RC_ASSERT(m_fight.validate().has_value());
            }
            RC_ASSERT((readEncounter(writeEncounter(m_fight)).value() == m_fight));
        }));
    }

    void aFileWhoseRingNamesNobodyIsRefused()
    {
        m_fight.ring.append(CombatantId(77));
        VERIFY_REFUSED(readEncounter(writeEncounter(m_fight)), "ring");
    }
};

KOSTKA_TEST(TestRing);

} // namespace kostka::combat

#include "tst_Ring.moc"
