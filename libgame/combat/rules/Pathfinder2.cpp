#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/TurnWork.h"

#include <array>

namespace kostka::combat {
namespace {

class Pathfinder2 : public RuleSet
{
public:
    const char* key() const override { return "pf2"; }
    Text title() const override { return Text::verbatim("Pathfinder 2e"); }

    Traits traits() const override
    {
        return {.effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .readyMovesPlace = false,
                .hasLairActions = false,
                .usesDefences = true,
                .hasDegrees = true,
                .hasThreeSaves = true,
                .hasAdjustments = true,
                .dyingCanRest = false,
                .criticals = CriticalRule::TotalTwice,
                .shapes = ShapeHealth::Kept,
                .alternatesDiagonals = true,
                .hasQuarterCircleCones = true};
    }

    /// Ten above or below is critical, and a natural 20 or 1 is one degree better or worse.
    Degree degreeOf(CheckKind /*kind*/, int face, int margin) const override
    {
        const int degree = (margin > -10 ? 1 : 0) + (margin >= 0 ? 1 : 0) + (margin >= 10 ? 1 : 0) +
                           (face == 20 ? 1 : 0) - (face == 1 ? 1 : 0);
        return Degree(std::clamp(degree, 0, 3));
    }

    int multipleAttackPenalty(int attacksMade, bool isAgile) const override
    {
        return std::min(attacksMade, 2) * (isAgile ? -4 : -5);
    }

    int worthOf(Challenge challenge, const QList<int>& levels) const override
    {
        constexpr std::array byDifference{0, 10, 15, 20, 30, 40, 60, 80, 120, 160};
        return entryOf(byDifference, challenge.numerator / challenge.denominator - averageLevel(levels) + 5);
    }

    QList<DifficultyBand> bandsFor(const QList<int>& levels) const override
    {
        const int characters = int(levels.size());
        return bandsFromThresholds({translate("Difficulty", "Trivial"), translate("Difficulty", "Low"),
                                    translate("Difficulty", "Moderate"), translate("Difficulty", "Severe"),
                                    translate("Difficulty", "Extreme")},
                                   {15 * characters, 20 * characters, 30 * characters, 40 * characters});
    }

    /// Everyone gains the whole amount, as it would be for a party of four.
    int shareOf(int worth, int characters) const override { return worth * 4 / characters; }

    bool winsTie(const Combatant& joining, const Combatant& placed) const override
    {
        return !joining.isCharacter() && placed.isCharacter();
    }

    /// Weakness comes before resistance.
    int afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const override
    {
        return RuleSet::afterDefences(amount > 0 ? RuleSet::afterDefences(amount, {}, vulnerability) : 0, resistance,
                                      {});
    }

    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        const Combatant before = *encounter.find(id);
        RuleSet::hurt(encounter, id, wound);

        if (wound.taken >= 2 * before.maxHitPoints) {
            encounter.edit(id).hitPoints = 0;
            setLife(encounter, id, Life::Dead);
        } else if (const Combatant& after = *encounter.find(id); after.hitPoints == 0 && after.life != Life::Dead &&
                                                                 wound.through > 0 &&
                                                                 (wound.earlier == 0 || before.life != Life::Dying)) {
            const bool gainsDying = before.life != Life::Dying;
            setLife(encounter, id, Life::Dying);
            changeDying(encounter, id, (wound.critical ? 2 : 1) + (gainsDying ? before.death.wounded : 0));

            // The character moves to just before the present turn, which gives the others a whole round to help.
            if (before.life == Life::Up && encounter.acting)
                ring::move(encounter, {id}, ring::RelativeOrder::Before, *encounter.acting);
        }
        endWhatNeedsItAble(encounter, id);
    }

    void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const override
    {
        constexpr std::array changeByDegree{2, 1, -1, -2};

        const int margin = face - difficultyToRecover(*encounter.find(id));
        changeDying(encounter, id, changeByDegree[size_t(degreeOf(CheckKind::Flat, face, margin))]);
    }

    int faceNeededAgainstDeath(const Combatant& dying) const override { return difficultyToRecover(dying); }

    int healingOfLongRest(const Combatant& combatant) const override
    {
        return std::max(1, abilityModifier(combatant.constitution)) * combatant.level();
    }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (const Combatant& acting = *encounter.find(id); acting.life == Life::Dying)
            encounter.prompts.append({Reminder::Recovery, id, {}, difficultyToRecover(acting)});

        promptToConcentrate(encounter, id, Reminder::Sustain, 0);
        RuleSet::turnBegins(encounter, id);
    }

    void turnEnds(Encounter& encounter, CombatantId id) const override
    {
        // For someone who delayed, this already happened when they delayed.
        if (encounter.find(id)->stance != Stance::Resumed)
            turnIsDelayed(encounter, id);

        fadeConditions(encounter, id, ConditionFading::EachTurn);
    }

    void turnIsDelayed(Encounter& encounter, CombatantId id) const override
    {
        workEffects(encounter, id, TurnEdge::End);
    }

    /// Doomed may make the present dying value deadly.
    void effectBegins(Encounter& encounter, EffectId id) const override
    {
        for (const CombatantId target : QList(encounter.find(id)->targets)) {
            if (const Combatant& dying = *encounter.find(target); dying.life == Life::Dying && dying.death.dying > 0)
                changeDying(encounter, target, 0);
        }
    }

private:
    static int difficultyToRecover(const Combatant& dying) { return 10 + dying.death.dying; }

    static void changeDying(Encounter& encounter, CombatantId id, int change)
    {
        const int deadly = 4 - EffectsInForce(encounter, id).levelOf("Doomed");

        const int dying = encounter.find(id)->death.dying + change;
        if (dying >= deadly)
            setLife(encounter, id, Life::Dead);
        else if (dying <= 0)
            setLife(encounter, id, Life::Stable);
        else
            encounter.edit(id).death.dying = dying;
    }
};

} // namespace

const RuleSet& pathfinder2Rules()
{
    static const Pathfinder2 rules;
    return rules;
}

} // namespace kostka::combat
