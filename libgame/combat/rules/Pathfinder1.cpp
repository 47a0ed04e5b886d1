#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {
namespace {

class Pathfinder1 : public RuleSet
{
public:
    Traits traits() const override
    {
        return {.groupsShareRoll = false,
                .effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .temporaryHitPointsStack = true,
                .hasNegativeHitPoints = true,
                .hasLairActions = false,
                .usesDefences = true};
    }

    bool winsTie(const Combatant& joining, const Combatant& placed) const override
    {
        return joining.initiativeModifier > placed.initiativeModifier;
    }

    int afterDefences(int amount, const Defence& resistance, const Defence& vulnerability) const override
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

        endConcentrationIfIncapacitated(encounter, id);

        // The spell's level comes on top, which the tracker does not know.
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
        const Combatant& dying = *encounter.find(id);

        if (face == 20 || face + abilityModifier(dying.constitution) >= difficultyToStabilise(dying))
            setLife(encounter, id, Life::Stable);
        else
            hurt(encounter, id, {1, 1});
    }

    int healingOfLongRest(const Combatant& combatant) const override { return combatant.level(); }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (const Combatant& acting = *encounter.find(id); acting.life == Life::Dying)
            encounter.prompts.append({Reminder::Stabilise, id, {}, difficultyToStabilise(acting)});

        for (const Effect& effect : encounter.effectsOn(id)) {
            if (isCalled(effect, "Bleed") && !effect.hasTurn())
                encounter.prompts.append({Reminder::EffectActs, id, effect.name});
        }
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
