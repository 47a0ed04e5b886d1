#include "libgame/combat/PlayerView.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/rules/Checks.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::combat {

class TestRing : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    /// @ stands for a name, and # for a digit.
    static QString anyCommand(Random& random)
    {
        static const QStringList patterns =
            QString("next;next;next;next;next;delay;ready;resume @;add @ hp #0 pc;add @ hp # hidden;"
                    "add @ hp #0 legendary 2;add wyrm x2;damage @ #;damage @, @ 3d6 fire crit half @;heal @ #;"
                    "temp @ #;init @ #;move @ before @;move @, @ after @;remove @;remove @, @;"
                    "effect Hex on @, @ rounds # active;effect Bless on @, @ rounds 2 concentration;"
                    "effect Acid on @ active concentration;effect Stunned on @ until end of @;"
                    "effect Mark on @ until start of @ active secret;effect Frightened # on @, @;"
                    "cooldown Roar on @ rounds 1;end Hex on @;drop @;lair @;save @;use @ breath;recharge @;"
                    "legendary @;hide @;reveal @;set @ hp #;rules pf1;rules pf2;rules 5e;rules generic;end fight;"
                    "attack w1 on @;attack w2 on @, @ adv;saves dex 1# @, @ 2d6 fire;save @;save @ #;overrule "
                    "hit;overrule failure;"
                    "cast @ Bless on @, @ dc 12;cast @ Hold Person on @ dc 15;effect Aid on @, @ rounds #;shape @ "
                    "wyrm;shape @;"
                    "effect Persistent fire # on @;effect Exhaustion # on @;effect Drained # on @, @;effect Hex on @ "
                    "hp -#0 rounds 1;"
                    "effect Burning on @, @ damage 1d6 save con 12;ally @;reroll yes;rules 5e-2024;add wyrm ally;"
                    "rest long;party P#;prepare E#;pause F#;load P#;load E#;load F#")
                .split(u';');

        QString line;
        for (const QChar letter : patterns[random.below(int(patterns.size()))])
            line += letter == u'@'   ? QStringList{"A", "B", "C", "D", "w1", "w2"}.at(random.below(6))
                    : letter == u'#' ? QString::number(random.between(1, 3))
                                     : letter;

        return line;
    }

private slots:
    void init()
    {
        m_fight = test::Fight(Rules::Generic);
        m_fight.run("add Ann hp 10 init 20 pc; add Bob hp 10 init 10 pc; add Orc hp 10 init 15");
    }

    void turnsGoByInitiativeAndRoundsCount()
    {
        QCOMPARE(m_fight.next(4), "Ann Orc Bob Ann");
        QCOMPARE(m_fight.encounter().round, 2);
    }

    void aThreeRoundPoisonActsThreeTimesOverThreeTurns()
    {
        m_fight.run("start; next; effect Poison on Bob rounds 3 active");

        for (int roundsLeft = 3; roundsLeft > 0; --roundsLeft) {
            QCOMPARE(m_fight.next(), "Poison");
            QCOMPARE(m_fight.prompts(), "effect Bob");
            QCOMPARE(m_fight.encounter().effects.begin()->roundsLeft(), roundsLeft);
            QCOMPARE(m_fight.next(3), "Bob Ann Orc");
        }
        QCOMPARE(m_fight.effectsOn("Bob"), "Poison");
        QCOMPARE(m_fight.next(), "Bob");
        QCOMPARE(m_fight.effectsOn("Bob"), "");
    }

    void passiveEffectsAndCooldownsArePassedSilently()
    {
        m_fight.run("start; effect Shield on Ann, Bob rounds 1; cooldown Breath on Ann rounds 2");

        QCOMPARE(m_fight.next(3), "Orc Bob Ann");
        QCOMPARE(m_fight.effectsOn("Ann"), "Shield, Breath");
        QCOMPARE(m_fight.next(3), "Orc Bob Ann");
        QCOMPARE(m_fight.effectsOn("Ann"), "Breath");
        m_fight.next();
        QVERIFY(writeLog(m_fight.encounter()).contains("Ann can use Breath again."));
    }

    void nobodyEscapesAPoisonByWaiting()
    {
        m_fight.run("start; next; effect Poison on Bob rounds 2 active; next; next; delay");
        QCOMPARE(m_fight.next(4), "Orc Poison Ann Orc");
    }

    void theLastOneCannotDelay()
    {
        m_fight.run("start; delay; delay");
        VERIFY_REFUSED(m_fight.tryTo("delay"), "nobody to wait for");
    }

    void removingWhoeverActsPassesTheTurnAndLeavesItsEffects()
    {
        m_fight.run("start; next; effect Web on Ann rounds 2; effect Rage on Orc rounds 2 active; remove Orc");

        QCOMPARE(m_fight.acting(), "Bob");
        QCOMPARE(m_fight.effectsOn("Ann"), "Web");
        QCOMPARE(m_fight.encounter().effects.size(), 1);
    }

    void anEffectEndsOnOneOfItsTargets()
    {
        m_fight.run("effect Web on Ann, Bob; end web on Ann");
        QCOMPARE(m_fight.effectsOn("Ann") + '/' + m_fight.effectsOn("Bob"), "/Web");
    }

    void aNewcomerFindsItsPlaceAfterAMove()
    {
        m_fight.run("move Bob before Ann; add Cy hp 9 init 12");
        QCOMPARE(m_fight.order(), "Bob, Ann, Orc, Cy");
    }

    void aReadiedActionLapsesOrMovesItsOwner()
    {
        m_fight.run("start; ready; next; resume Ann");
        QCOMPARE(m_fight.acting(), "Bob");
        QCOMPARE(m_fight.order(), "Orc, Ann, Bob");

        m_fight.run("rules 5e; next; ready; next; resume Orc");
        QCOMPARE(m_fight.order(), "Orc, Ann, Bob");

        m_fight.run("ready");
        m_fight.next(3);
        VERIFY_REFUSED(m_fight.tryTo("resume Bob"), "Only a combatant");
    }

    void refusalsSayWhy()
    {
        VERIFY_REFUSED(m_fight.tryTo("add ann hp 3"), "already in the fight");
        VERIFY_REFUSED(m_fight.tryTo("damage Ann -1"), "from 0 to");
        VERIFY_REFUSED(m_fight.tryTo("delay"), "whose turn it is");
        VERIFY_REFUSED(m_fight.tryTo("add Rat x998 hp 1"), "at most 1000");
        VERIFY_REFUSED(m_fight.tryTo("effect Hex on Ann rounds 0"), "from 1 to");
    }

    void aFileWhoseRingNamesNobodyIsRefused()
    {
        m_fight.table.fight.ring.append(CombatantId(77));
        VERIFY_REFUSED(readTable(writeTable(m_fight.table)), "fight.ring: The entry with the id 77");
    }

    /// Undo is going back to an earlier value, so no command may touch those.
    void randomCommandsKeepTheRingSoundAndThePastUntouched()
    {
        const Creature wyrm{.name = "Wyrm",
                            .maxHitPoints = 9,
                            .challenge = Challenge{2},
                            .features = {readFeature({FeatureKind::Action, "Breath (Recharge 5-6)"}),
                                         readFeature({FeatureKind::Trait, "Legendary Resistance (1/Day)"}),
                                         {.regeneration = Regeneration{2, {DamageType::Fire}, true}},
                                         {.name = "Bite",
                                          .rules = {AttackRoll{5},
                                                    {.damage = {{*Dice::parse("2d6")}}, .lowersMaximum = true},
                                                    SavingThrow{.onFailure = {.riders = {{"Grappled"}}}}}}}};

        QVERIFY(rc::check([&](quint64 seed) {
            Random random(seed);
            test::Fight fight(Rules(random.below(5)), {wyrm});
            fight.run("add A hp 20 pc; add B hp 20 pc; add C hp 20; add wyrm x2");
            std::vector<std::pair<Table, QByteArray>> past;

            for (int step = 0; step < 150; ++step) {
                if (step % 30 == 0)
                    past.emplace_back(fight.table, writeTable(fight.table));

                const QString line = anyCommand(random);
                fight.tryTo(line);
                RC_LOG() << line.toStdString() << '\n';
                RC_ASSERT(fight.encounter().validate().has_value());

                for (const Prompt& prompt : fight.encounter().prompts) {
                    Command answer = answersTo(fight.encounter(), prompt).first().command;
                    const auto ability = prompt.abilityOfSave();
                    if (auto* roll = std::get_if<AnswerRoll>(&answer);
                        roll && !roll->degree && ability &&
                        !knowsSaveBonus(fight.encounter(), prompt.combatant, *ability))
                        roll->bonus = 2;
                    RC_ASSERT(after(fight.encounter(), answer).has_value());
                }
                for (const PlayerView::Row& row : PlayerView::of(fight.encounter()).rows)
                    RC_ASSERT(!fight[row.name].hidden && !row.effects.contains("Mark"));
            }

            RC_ASSERT((readTable(writeTable(fight.table)).value() == fight.table));
            for (const auto& [table, bytes] : past)
                RC_ASSERT((writeTable(table) == bytes));
        }));
    }
};

KOSTKA_TEST(TestRing);

} // namespace kostka::combat

#include "tst_Ring.moc"
