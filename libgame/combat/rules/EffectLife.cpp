#include "libgame/combat/rules/EffectLife.h"

#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

namespace {

/// A condition and no more, which lasts until it is removed.
bool isBare(const Effect& effect)
{
    return !effect.hasPlace() && !effect.until && !effect.concentration && !effect.changes && !effect.save &&
           !effect.endsWithSource && !effect.endsWithRest && effect.escapeDifficulty == 0;
}

int levelOfEffect(const Effect& effect)
{
    return std::max(1, splitLevel(effect.name).second);
}

/// Others under the same effect keep their level. Returns the effect that the target has now.
EffectId setLevel(Encounter& encounter, Effect effect, CombatantId target, int level)
{
    effect.name = QString("%1 %2").arg(conditionOf(encounter, effect)->name).arg(std::min(level, largestFigure));
    if (effect.targets.size() == 1) {
        encounter.edit(effect.id).name = effect.name;
    } else {
        encounter.edit(effect.id).targets.removeAll(target);
        effect.id = EffectId(++encounter.lastId);
        effect.targets = {target};
        encounter.effects.append(effect);
    }
    encounter.log.append({LogEvent::LevelChanged, encounter.nameOf(target), 0, effect.name});
    return effect.id;
}

void followEffect(Encounter& encounter, EffectId id)
{
    const QList<CombatantId> targets = encounter.find(id)->targets;
    ruleSetOf(encounter).effectBegins(encounter, id);

    for (const CombatantId target : targets) {
        settleMaximum(encounter, target);

        const EffectsInForce effects(encounter, target);
        if (std::ranges::any_of(effects.conditions(), [](const EffectsInForce::Held& held) {
                return held.condition->deadlyLevel > 0 && held.level >= held.condition->deadlyLevel;
            })) {
            RuleSet::setLife(encounter, target, Life::Dead);
            RuleSet::endWhatNeedsItAble(encounter, target);
        }
        if (effects.has(&ConditionRules::incapacitates))
            encounter.prompts.removeIf(
                [&](const Prompt& prompt) { return prompt.combatant == target && prompt.kind == Reminder::Legendary; });
    }
}

/// The target's other effects of the same condition. A secret one and an open one never join.
QList<Effect> twinsOf(const Encounter& encounter, const Effect& effect, CombatantId target)
{
    const ConditionRules* condition = conditionOf(encounter, effect);
    QList<Effect> twins = encounter.effectsOn(target);
    twins.removeIf([&](const Effect& other) {
        return other.secret != effect.secret || conditionOf(encounter, other) != condition;
    });
    return twins;
}

/// Returns whether the target had the condition, so that it needs no new effect.
bool joinCondition(Encounter& encounter, const Effect& effect, CombatantId target)
{
    const QList<Effect> twins = twinsOf(encounter, effect, target);
    const auto twin = std::ranges::find_if(twins, isBare);
    if (!isBare(effect) || twin == twins.end())
        return false;

    const ConditionLevels levels = conditionOf(encounter, effect)->levels;
    const int had = levelOfEffect(*twin);
    const int level = levels == ConditionLevels::Adding ? had + levelOfEffect(effect) : levelOfEffect(effect);
    if (levels != ConditionLevels::None && level > had)
        followEffect(encounter, setLevel(encounter, *twin, target, level));
    else
        encounter.log.append({LogEvent::LevelChanged, encounter.nameOf(target), 0, twin->name});
    return true;
}

/// Of persistent damage of one type only the highest stays. Returns whether that is what the target had.
bool joinDamage(Encounter& encounter, const Effect& effect, CombatantId target)
{
    const auto partOf = [](const Effect& each) {
        return each.changes.value_or(EffectChanges()).damageEachTurn.value(0);
    };

    const DamagePart part = partOf(effect);
    for (const Effect& twin : twinsOf(encounter, effect, target)) {
        if (part.dice == Dice() || partOf(twin).dice == Dice() || partOf(twin).type != part.type)
            continue;
        if (averageOf(partOf(twin).dice) >= averageOf(part.dice)) {
            encounter.log.append({LogEvent::LevelChanged, encounter.nameOf(target), 0, twin.name});
            return true;
        }
        takeEffectOff(encounter, twin.id, {target});
    }
    return false;
}

} // namespace

EffectId placeNewEffect(Encounter& encounter, Effect effect)
{
    effect.id = EffectId(++encounter.lastId);
    encounter.effects.append(effect);
    encounter.log.append({effect.rounds ? LogEvent::EffectBegan : LogEvent::OpenEffectBegan, effect.name,
                          effect.rounds.value_or(0), encounter.namesOf(effect.targets)});

    if (effect.kind == EffectKind::Lair)
        ring::placeByInitiative(encounter, effect.id);
    else if (effect.hasPlace())
        ring::placeEffect(encounter, effect.id);
    return effect.id;
}

void beginEffect(Encounter& encounter, Effect effect)
{
    const RuleSet::Traits traits = ruleSetOf(encounter).traits();
    effect.endsAtSourceTurn =
        effect.rounds && traits.effectsEndAtSourceTurn && effect.source == encounter.actingCombatant();

    if (const ConditionRules* condition = conditionOf(encounter, effect); condition && traits.usesDefences) {
        if (condition->hurtsAt && effect.changes)
            effect.changes->worksAt = *condition->hurtsAt;

        QList<CombatantId> newTargets;
        for (const CombatantId target : std::as_const(effect.targets)) {
            if (!(condition->hurtsAt ? joinDamage : joinCondition)(encounter, effect, target))
                newTargets << target;
        }
        effect.targets = newTargets;
    }

    if (!effect.targets.isEmpty())
        followEffect(encounter, placeNewEffect(encounter, effect));
}

void takeEffectOff(Encounter& encounter, EffectId effect, const QList<CombatantId>& targets)
{
    if (!encounter.contains(effect))
        return;

    QList<CombatantId> freed = encounter.find(effect)->targets;
    freed.removeIf([&](CombatantId target) { return !targets.contains(target); });
    encounter.prompts.removeIf([&](const Prompt& prompt) {
        return freed.contains(prompt.combatant) &&
               (prompt.threat ? prompt.threat->ends == effect : prompt.subject == encounter.nameOf(effect));
    });

    if (freed == encounter.find(effect)->targets) {
        ring::endEffects(encounter, {effect});
    } else if (!freed.isEmpty()) {
        encounter.edit(effect).targets.removeIf([&](CombatantId target) { return freed.contains(target); });
        encounter.log.append({LogEvent::EffectEnded, encounter.nameOf(effect), 0, encounter.namesOf(freed)});
        for (const CombatantId target : std::as_const(freed))
            settleMaximum(encounter, target);
    }
}

void fadeConditions(Encounter& encounter, CombatantId id, ConditionFading when)
{
    for (const Effect& effect : encounter.effectsOn(id)) {
        const ConditionRules* condition = effect.hasPlace() || effect.until ? nullptr : conditionOf(encounter, effect);
        if (!condition || condition->fades != when || !encounter.contains(effect.id))
            continue;

        // If something hidden acts next, the players go on seeing the old level, and not yet the new one.
        if (encounter.hasStarted())
            encounter.publicTurn.endedSince.append(effect);

        if (condition->levels == ConditionLevels::None || levelOfEffect(effect) == 1) {
            takeEffectOff(encounter, effect.id, {id});
            continue;
        }

        Effect lowered = *encounter.find(setLevel(encounter, effect, id, levelOfEffect(effect) - 1));
        lowered.secret = true;
        if (encounter.hasStarted() && lowered.id != effect.id)
            encounter.publicTurn.endedSince.append(lowered);
        settleMaximum(encounter, id);
    }
}

} // namespace kostka::combat
