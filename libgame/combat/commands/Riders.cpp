#include "libgame/combat/commands/Riders.h"

#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

namespace {

/// Nobody counts the rounds of an hour. Such an effect outlasts the fight, and ends with a rest.
void setRounds(Effect& effect, int rounds)
{
    constexpr int hour = 600;

    if (rounds > 0 && rounds < hour)
        effect.rounds = rounds;
    else if (rounds >= hour && rounds <= 24 * hour)
        effect.endsWithRest = rounds == hour ? RestLength::Short : RestLength::Long;
}

void setDuration(const Encounter& encounter, Effect& effect, const Rider& rider)
{
    using enum Lasting;
    if (rider.lasts == Rounds)
        setRounds(effect, rider.rounds);
    if (rider.lasts == Rounds || rider.lasts == UntilRemoved)
        return;

    const auto whose =
        rider.lasts == SourceTurnStart || rider.lasts == SourceTurnEnd ? effect.source : effect.targets.first();
    if (whose && encounter.contains(*whose))
        effect.until = {*whose, rider.lasts == SourceTurnStart || rider.lasts == TargetTurnStart ? TurnEdge::Start
                                                                                                 : TurnEdge::End};
    else
        effect.rounds = 1;
}

/// While a save was waiting, the caster may have dropped or turned to another spell.
bool isStillHeld(const Encounter& encounter, const Threat& threat)
{
    if (!threat.source || !encounter.contains(*threat.source) || isIncapacitated(encounter, *threat.source))
        return false;
    return std::ranges::all_of(encounter.concentrationOf(*threat.source),
                               [&](EffectId id) { return encounter.find(id)->spellOrName() == threat.name; });
}

Effect effectOfRider(const Encounter& encounter, CombatantId target, const Threat& threat, const Rider& rider)
{
    Effect effect{.name = rider.level > 0 ? QString("%1 %2").arg(rider.name).arg(rider.level) : rider.name,
                  .targets = {target},
                  .source = threat.source,
                  .escapeDifficulty = rider.escapeDifficulty};
    setDuration(encounter, effect, rider);

    if (threat.traits.testFlag(BlowTrait::Spell))
        effect.spell = threat.name;
    effect.concentration = threat.concentration;
    if (rider.changes != EffectChanges())
        effect.changes = rider.changes;
    if (const auto& save = threat.rules.save; save && rider.endsOnSave)
        effect.save = {save->ability, save->difficulty, threat.traits.testFlag(BlowTrait::Magical)};
    return effect;
}

/// A second dose from the same source takes the place of the first.
void dropEarlierDose(Encounter& encounter, const Effect& effect)
{
    const ConditionRules* condition = conditionOf(encounter, effect);
    if (condition && (condition->levels == ConditionLevels::Adding || condition->hurtsAt))
        return;

    for (const Effect& other : encounter.effectsOn(effect.targets.first())) {
        const bool isAlike = other.rounds == effect.rounds && other.until.has_value() == effect.until.has_value();
        if (other.name == effect.name && other.source == effect.source && other.spell == effect.spell && isAlike &&
            !other.secret)
            takeEffectOff(encounter, other.id, effect.targets);
    }
}

} // namespace

void applyRiders(Encounter& encounter, CombatantId target, const Threat& threat, const QList<Rider>& riders)
{
    if (riders.isEmpty() || (threat.concentration && !isStillHeld(encounter, threat)))
        return;

    const ConditionList& conditions = ruleSetOf(encounter).conditions();
    const auto is = [&](const Rider& rider, bool ConditionRules::* flag) {
        const ConditionRules* condition = conditions.find(rider.name);
        return condition && condition->*flag;
    };
    const bool grips =
        !threat.traits.testFlag(BlowTrait::Spell) &&
        std::ranges::any_of(riders, [&](const Rider& rider) { return is(rider, &ConditionRules::isGrip); });

    for (const Rider& rider : riders) {
        if (rider.name.isEmpty() || encounter.find(target)->life == Life::Dead)
            continue;

        const auto size = encounter.creatureOf(target).sizeClass();
        if ((size && rider.largestTarget && *size > *rider.largestTarget) ||
            (ruleSetOf(encounter).traits().usesDefences && EffectsInForce(encounter, target).isImmuneTo(rider.name))) {
            encounter.log.append({LogEvent::Unaffected, encounter.nameOf(target), 0, rider.name});
            continue;
        }

        Effect effect = effectOfRider(encounter, target, threat, rider);
        effect.endsWithSource =
            grips && (is(rider, &ConditionRules::isGrip) || is(rider, &ConditionRules::followsGrip));
        dropEarlierDose(encounter, effect);
        beginEffect(encounter, effect);
    }
}

void lowerMaximum(Encounter& encounter, CombatantId target, const Threat& threat, const QList<DamageAmount>& taken)
{
    const auto necrotic = std::ranges::find(taken, DamageType::Necrotic, &DamageAmount::type);
    const int amount =
        std::min(largestFigure, necrotic == taken.end() ? threat.damageSoFar + totalOf(taken) : necrotic->amount);
    if (amount == 0 || encounter.find(target)->life == Life::Dead)
        return;

    // Effects of one name count once, so these losses are added up in one.
    for (const Effect& effect : encounter.effectsOn(target)) {
        if (effect.name == threat.name && effect.targets.size() == 1 && effect.changes &&
            effect.changes->maxHitPoints < 0) {
            encounter.edit(effect.id).changes->maxHitPoints =
                std::max(-largestFigure, effect.changes->maxHitPoints - amount);
            settleMaximum(encounter, target);
            return;
        }
    }
    beginEffect(encounter, {.name = threat.name,
                            .targets = {target},
                            .source = threat.source,
                            .changes = EffectChanges{.maxHitPoints = -amount},
                            .endsWithRest = RestLength::Long});
}

} // namespace kostka::combat
