#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {
namespace {

Text labelOf(CheckKind kind, Degree degree)
{
    const bool isAttack = kind == CheckKind::Attack;
    switch (degree) {
    case Degree::CriticalFailure: return translate("Combat", "Critical Failure");
    //: A noun: the attack misses.
    case Degree::Failure: return isAttack ? translate("Combat", "Miss") : translate("Combat", "Failure");
    //: A noun: the attack hits.
    case Degree::Success: return isAttack ? translate("Combat", "Hit") : translate("Combat", "Success");
    case Degree::CriticalSuccess: break;
    }
    return isAttack ? translate("Combat", "Critical Hit") : translate("Combat", "Critical Success");
}

QList<PromptAnswer> answersToRoll(const Encounter& encounter, const Prompt& prompt, CheckKind kind)
{
    const bool isConcentration = prompt.kind == Reminder::Concentration;

    QList<PromptAnswer> answers;
    for (const Degree degree : degreesOf(encounter, kind))
        answers.append({labelOf(kind, degree), AnswerRoll{.prompt = prompt, .degree = degree}});
    if (kind != CheckKind::Attack && (!isConcentration || ruleSetOf(encounter).traits().concentrationIsSave))
        answers.prepend({translate("Combat", "Roll"), AnswerRoll{prompt}});
    return answers;
}

QList<PromptAnswer> answersToResistance(const Encounter& encounter, const Prompt& prompt)
{
    QList<PromptAnswer> answers{{translate("Combat", "No"), AnswerRoll{.prompt = prompt, .degree = Degree::Failure}}};
    if (legendaryResistanceOf(encounter, prompt.combatant))
        answers.prepend({translate("Combat", "Yes"), AnswerRoll{.prompt = prompt, .degree = Degree::Success}});
    return answers;
}

QList<PromptAnswer> answersToDeath(const Prompt& prompt)
{
    const CombatantId id = prompt.combatant;

    QList<PromptAnswer> answers{{translate("Combat", "Success"), RollAgainstDeath{.combatant = id, .succeeds = true}},
                                {translate("Combat", "Failure"), RollAgainstDeath{.combatant = id, .succeeds = false}}};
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
                    {translate("Combat", "Success"), Recharge{.combatant = id, .feature = feature, .succeeds = true}},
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
    case Reminder::Save: return answersToRoll(encounter, prompt, CheckKind::Save);
    case Reminder::Attack: return answersToRoll(encounter, prompt, CheckKind::Attack);
    case Reminder::LegendaryResistance: return answersToResistance(encounter, prompt);
    case Reminder::Sustain: return {done, {end.label, DropConcentration{id}}};
    case Reminder::DeathSave:
    case Reminder::Stabilise:
    case Reminder::Recovery: return answersToDeath(prompt);
    case Reminder::Recharge: return answersToRecharge(encounter, prompt);
    case Reminder::Legendary: return {{translate("Combat", "Spend One"), SpendLegendary{id}}};
    case Reminder::LairOffer:
        return {{translate("Combat", "Yes"), ToggleLair{id}}, {translate("Combat", "No"), Dismiss{prompt}}};
    case Reminder::EffectActs: return {done, end};
    case Reminder::PersistentDamage:
        return prompt.threat ? answersToRoll(encounter, prompt, CheckKind::Flat) : QList{done, end};
    case Reminder::Immune:
        if (!std::get<EndEffects>(end.command).effects.isEmpty())
            return {done, end};
        return {done,
                {translate("Combat", "Add It Anyway"),
                 AddEffect{.name = prompt.subject, .targets = {id}, .ignoresImmunity = true}}};
    case Reminder::Lair:
    case Reminder::Defence: break;
    }
    return {done};
}

QList<PromptAnswer> overrulingsOf(const Encounter& encounter, qsizetype check)
{
    const Check& rolled = encounter.lastOutcome.checks[check];

    QList<PromptAnswer> answers;
    for (const Degree degree : degreesOf(encounter, rolled.key.kind)) {
        if (degree != rolled.degree)
            answers.append({labelOf(rolled.key.kind, degree), Overrule{check, degree}});
    }
    return answers;
}

std::optional<CombatantId> whoMissedRollAgainstDeath(const Encounter& before, const Encounter& after)
{
    for (qsizetype i = before.log.size(); i < after.log.size(); ++i) {
        if (after.log[i].event == LogEvent::SaveRolled || after.log[i].event == LogEvent::DeathSaveJudged)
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
