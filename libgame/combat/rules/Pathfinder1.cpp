#include "libgame/combat/rules/RuleSet.h"

#include <array>

namespace kostka::combat {
namespace {

// clang-format off
/// By challenge rating, from 1.
constexpr std::array pathfinder1Experience{
    400, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600, 12800, 19200, 25600,
    38400, 51200, 76800, 102400, 153600, 204800, 307200, 409600, 614400, 819200, 1228800, 1638400};
// clang-format on

class Pathfinder1 : public RuleSet
{
public:
    const char* key() const override { return "pf1"; }
    Text title() const override { return Text::verbatim("Pathfinder 1e"); }

    Traits traits() const override
    {
        return {.groupsShareRoll = false,
                .effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .temporaryHitPointsStack = true,
                .hasNegativeHitPoints = true,
                .hasLairActions = false,
                .usesDefences = true,
                .hasThreeSaves = true,
                .dyingCanRest = false,
                .criticals = CriticalRule::ConfirmedWeaponTwice,
                .shapes = ShapeHealth::Kept,
                .alternatesDiagonals = true,
                .hasQuarterCircleCones = true};
    }

    /// A natural 1 or 20 decides a save too.
    Degree degreeOf(CheckKind kind, int face, int margin) const override
    {
        if (kind == CheckKind::Save && (face == 1 || face == 20))
            return face == 20 ? Degree::Success : Degree::Failure;
        return RuleSet::degreeOf(kind, face, margin);
    }

    int worthOf(Challenge challenge, const QList<int>& /*levels*/) const override
    {
        if (challenge.numerator <= 0)
            return 0;
        return challenge.denominator > 1 ? qRound(80.0 / challenge.denominator) * 5
                                         : entryOf(pathfinder1Experience, challenge.numerator - 1);
    }

    QList<DifficultyBand> bandsFor(const QList<int>& levels) const override
    {
        const int partyLevel = averageLevel(levels) + (levels.size() >= 6 ? 1 : 0) - (levels.size() <= 3 ? 1 : 0);
        const auto budget = [&](int rating) {
            return worthOf(rating >= 1 ? Challenge{rating} : Challenge{1, 2 - rating}, levels);
        };

        QList<int> thresholds;
        for (int rating = partyLevel - 1; rating <= partyLevel + 3; ++rating)
            thresholds << budget(rating);
        return bandsFromThresholds({translate("Difficulty", "Trivial"), translate("Difficulty", "Easy"),
                                    translate("Difficulty", "Average"), translate("Difficulty", "Challenging"),
                                    translate("Difficulty", "Hard"), translate("Difficulty", "Epic")},
                                   thresholds);
    }

    bool winsTie(const Combatant& joining, const Combatant& placed) const override
    {
        return joining.initiativeModifier > placed.initiativeModifier;
    }

    int afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const override
    {
        const int raised = vulnerability.applies ? amount + vulnerability.amount.value_or(amount / 2) : amount;
        return RuleSet::afterDefences(raised, resistance, {});
    }

    /// At exactly 0 a creature is disabled, and still has its turns.
    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        Combatant& target = encounter.edit(id);
        target.hitPoints = std::max(-largestFigure, target.hitPoints - wound.through);

        if (target.hitPoints < 0 && wound.through > 0 && target.life != Life::Dead)
            setLife(encounter, id, target.hitPoints <= -target.constitution ? Life::Dead : Life::Dying);

        endWhatNeedsItAble(encounter, id);

        // The DC also includes the spell's level, which the tracker does not know.
        if (wound.taken > 0)
            promptToConcentrate(encounter, id, Reminder::Concentration, 10 + wound.taken);
    }

    void heal(Encounter& encounter, CombatantId id, int amount) const override
    {
        RuleSet::heal(encounter, id, amount);

        const Combatant& target = *encounter.find(id);
        if (amount > 0 && (target.life == Life::Dying || target.life == Life::Stable))
            setLife(encounter, id, target.hitPoints == 0 ? Life::Up : Life::Stable);
    }

    void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const override
    {
        if (face == 20 || face >= faceNeededAgainstDeath(*encounter.find(id)))
            setLife(encounter, id, Life::Stable);
        else
            hurt(encounter, id, {1, 1});
    }

    int faceNeededAgainstDeath(const Combatant& dying) const override
    {
        return difficultyToStabilise(dying) - abilityModifier(dying.constitution);
    }

    int healingOfLongRest(const Combatant& combatant) const override { return combatant.level(); }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (const Combatant& acting = *encounter.find(id); acting.life == Life::Dying)
            encounter.prompts.append({Reminder::Stabilise, id, {}, difficultyToStabilise(acting)});

        RuleSet::turnBegins(encounter, id);
    }

private:
    /// The negative hit points are a penalty on a DC 10 check.
    static int difficultyToStabilise(const Combatant& dying) { return 10 - dying.hitPoints; }
};

} // namespace

const RuleSet& pathfinder1Rules()
{
    static const Pathfinder1 rules;
    return rules;
}

} // namespace kostka::combat
