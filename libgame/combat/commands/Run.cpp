#include "libgame/combat/commands/Run.h"

#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {

Text stepName(const Command& command)
{
    return std::visit([](const auto& each) { return each.stepName(); }, command);
}

Result<> checkRange(int value, int least, int most)
{
    return codec::number(least, most).read(value).map([](int /*value*/) {});
}

Result<> checkTargets(const Encounter& encounter, const QList<CombatantId>& targets)
{
    if (targets.isEmpty() || !std::ranges::all_of(targets, [&](CombatantId id) { return encounter.contains(id); }))
        return fail(translate("Combat", "Select a combatant first."));
    return {};
}

Result<> checkCanAct(const Encounter& encounter, CombatantId id)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<> {
        if (isIncapacitated(encounter, id))
            return fail(translate("Combat", "%1 is incapacitated, and can take no actions.").arg(encounter.nameOf(id)));
        return {};
    });
}

Result<> checkAmount(const Dice& dice)
{
    Random unused;
    return dice.isPlainNumber() ? checkRange(dice.roll(unused).total, 0, largestFigure) : Result<>();
}

QList<Degree> degreesOf(const Encounter& encounter, CheckKind kind)
{
    const RuleSet::Traits traits = ruleSetOf(encounter).traits();
    QList<Degree> degrees{Degree::Success, Degree::Failure};
    if (kind == CheckKind::Attack ? traits.criticals != CriticalRule::None
                                  : kind == CheckKind::Save && traits.hasDegrees)
        degrees << Degree::CriticalSuccess;
    if (kind == CheckKind::Save && traits.hasDegrees)
        degrees << Degree::CriticalFailure;
    return degrees;
}

Result<> checkDegree(const Encounter& encounter, CheckKind kind, Degree degree)
{
    if (!degreesOf(encounter, kind).contains(degree))
        return fail(translate("Combat", "Under these rules that roll cannot be critical."));
    return {};
}

CreatureId keepStatBlock(Encounter& encounter, const Creature& creature)
{
    const CreatureId id(
        int(std::distance(encounter.creatures.begin(), std::ranges::find(encounter.creatures, creature))));
    if (id.value == encounter.creatures.size())
        encounter.creatures.append(creature);
    return id;
}

void replaceStatBlock(Encounter& encounter, CombatantId id, const Creature& creature)
{
    const std::optional<CreatureId> own = encounter.find(id)->creature;
    const auto needsIt = [&](const Combatant& each) {
        return (each.id != id && each.creature == own) || (each.shape && each.shape->creature == own);
    };
    if (own && std::ranges::none_of(encounter.combatants, needsIt))
        encounter.creatures.edit(own->value) = creature;
    else
        encounter.edit(id).creature = keepStatBlock(encounter, creature);
}

QList<CombatantId> distinct(const QList<CombatantId>& ids)
{
    QList<CombatantId> found;
    std::ranges::copy_if(ids, std::back_inserter(found), [&](CombatantId id) { return !found.contains(id); });
    return found;
}

Result<int> rollAmount(Encounter& encounter, const Dice& dice, int least, int most)
{
    const Roll roll = dice.roll(encounter.random);
    if (dice.isPlainNumber())
        return checkRange(roll.total, least, most).map([&] { return roll.total; });

    encounter.log.append({LogEvent::Rolled, dice.toString(), roll.total, roll.working});
    return std::clamp(roll.total, least, most);
}

void dropPrompts(Encounter& encounter, CombatantId id, const QList<Reminder>& kinds)
{
    encounter.prompts.removeIf(
        [&](const Prompt& prompt) { return prompt.combatant == id && kinds.contains(prompt.kind); });
}

} // namespace kostka::combat
