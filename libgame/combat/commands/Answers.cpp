#include "libgame/combat/commands/Commands.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {
namespace {

/// Players roll their own dice, so each answer stands for a d20 result that gives its outcome.
QList<PromptAnswer> answersToDeath(const Encounter& encounter, const Prompt& prompt)
{
    const CombatantId id = prompt.combatant;

    int needed = prompt.kind == Reminder::DeathSave ? 10 : prompt.number;
    if (prompt.kind == Reminder::Stabilise)
        needed -= abilityModifier(encounter.find(id)->constitution);
    needed = std::clamp(needed, 2, 20);

    QList<PromptAnswer> answers{{translate("Combat", "Success"), RollAgainstDeath{id, needed}},
                                {translate("Combat", "Failure"), RollAgainstDeath{id, needed - 1}}};
    if (prompt.kind != Reminder::Stabilise)
        answers << PromptAnswer{Text::verbatim("20"), RollAgainstDeath{id, 20}}
                << PromptAnswer{Text::verbatim("1"), RollAgainstDeath{id, 1}};
    return answers << PromptAnswer{translate("Combat", "Roll"), RollAgainstDeath{id}};
}

QList<PromptAnswer> answersToRecharge(const Encounter& encounter, const Prompt& prompt)
{
    const CombatantId id = prompt.combatant;

    for (const FeatureId feature : encounter.find(id)->spentUses) {
        if (encounter.creatureOf(id).features[feature.value].name == prompt.subject)
            return {{translate("Combat", "Roll"), Recharge{id, feature}},
                    {translate("Combat", "Success"), Recharge{id, feature, 6}},
                    {translate("Combat", "Failure"), Dismiss{prompt}}};
    }
    return {{translate("Combat", "Done"), Dismiss{prompt}}};
}

} // namespace

QList<PromptAnswer> answersTo(const Encounter& encounter, const Prompt& prompt)
{
    const CombatantId id = prompt.combatant;
    const PromptAnswer done{translate("Combat", "Done"), Dismiss{prompt}};
    const PromptAnswer end{translate("Combat", "End It"), EndEffects{encounter.effectsWhere([&](const Effect& effect) {
                                                                         return effect.name == prompt.subject &&
                                                                                effect.targets.contains(id);
                                                                     }),
                                                                     {id}}};

    switch (prompt.kind) {
    case Reminder::Concentration:
        return {{translate("Combat", "Success"), Dismiss{prompt}},
                {translate("Combat", "Failure"), DropConcentration{id}}};
    case Reminder::Sustain: return {done, {end.label, DropConcentration{id}}};
    case Reminder::DeathSave:
    case Reminder::Stabilise:
    case Reminder::Recovery: return answersToDeath(encounter, prompt);
    case Reminder::Recharge: return answersToRecharge(encounter, prompt);
    case Reminder::Legendary: return {{translate("Combat", "Spend One"), SpendLegendary{id}}};
    case Reminder::LairOffer:
        return {{translate("Combat", "Yes"), ToggleLair{id}}, {translate("Combat", "No"), Dismiss{prompt}}};
    case Reminder::EffectActs:
    case Reminder::PersistentDamage:
    case Reminder::Immune: return {done, end};
    case Reminder::Lair:
    case Reminder::Defence: break;
    }
    return {done};
}

std::optional<CombatantId> whoMissedRollAgainstDeath(const Encounter& before, const Encounter& after)
{
    for (qsizetype i = before.log.size(); i < after.log.size(); ++i) {
        if (after.log[i].event == LogEvent::SaveRolled)
            return std::nullopt;
    }

    const bool hasTurnPassed = after.hasStarted() && (before.acting != after.acting || before.round != after.round);
    for (const Prompt& prompt : before.prompts) {
        const Combatant* combatant = after.find(prompt.combatant);
        if (hasTurnPassed && prompt.isRollAgainstDeath() && combatant && combatant->life == Life::Dying)
            return prompt.combatant;
    }
    return std::nullopt;
}

} // namespace kostka::combat
