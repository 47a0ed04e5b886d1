#include "libgame/combat/rules/TurnWork.h"

#include "libgame/combat/rules/Checks.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

namespace {

bool worksOnHitPoints(const Effect& effect, TurnEdge edge)
{
    const auto& changes = effect.changes;
    return changes && changes->worksAt == edge &&
           (!changes->damageEachTurn.isEmpty() || changes->healingEachTurn != Dice() ||
            changes->temporaryEachTurn != Dice());
}

void changeHitPoints(Encounter& encounter, CombatantId id, const Effect& effect)
{
    const EffectChanges& changes = *effect.changes;
    Random random = ActionDice(encounter, encounter.isHidden(id)).streamOf(ActionDice::EffectWork);
    encounter.log.append({LogEvent::EffectWorked, encounter.nameOf(id), 0, effect.name});

    const bool isSpell = !effect.spell.isEmpty();
    IncomingHit hit{.kind = {isSpell ? BlowTrait::Magical | BlowTrait::Spell : BlowTraits(), true},
                    .step = effect.id.value};
    for (const DamagePart& part : changes.damageEachTurn)
        hit.parts.append({rollLogged(encounter, part.dice, random), part.type});
    if (!hit.parts.isEmpty())
        strike(encounter, id, hit);

    if (changes.healingEachTurn != Dice() && encounter.find(id)->life != Life::Dead)
        restoreHitPoints(encounter, id, rollLogged(encounter, changes.healingEachTurn, random));
    if (const int temporary = rollLogged(encounter, changes.temporaryEachTurn, random); temporary > 0)
        giveTemporaryHitPoints(encounter, id, temporary);
}

void promptAbout(Encounter& encounter, CombatantId id, const Effect& effect, TurnEdge edge)
{
    const ConditionRules* condition =
        ruleSetOf(encounter).traits().usesDefences ? conditionOf(encounter, effect) : nullptr;
    if (condition && condition->hurtsAt == edge) {
        const bool hasDice = worksOnHitPoints(effect, edge);
        if (hasDice && condition->flatCheck > 0)
            encounter.prompts.append({Reminder::PersistentDamage, id, effect.name, condition->flatCheck,
                                      Threat{.name = effect.name, .ends = effect.id}});
        else if (condition->flatCheck > 0)
            encounter.prompts.append({Reminder::PersistentDamage, id, effect.name});
        else if (!hasDice && !effect.hasTurn())
            encounter.prompts.append({Reminder::EffectActs, id, effect.name});
    }

    if (effect.save && edge == TurnEdge::End) {
        const Threat threat{.name = effect.name,
                            .rules = {.save = SavingThrow{effect.save->ability, effect.save->difficulty}},
                            .traits = effect.save->isAgainstMagic ? BlowTrait::Magical : BlowTraits(),
                            .hasThreeSaves = ruleSetOf(encounter).traits().hasThreeSaves,
                            .ends = effect.id};
        encounter.prompts.append({Reminder::Save, id, effect.name, effect.save->difficulty, threat});
    }
}

} // namespace

void workEffects(Encounter& encounter, CombatantId id, TurnEdge edge)
{
    const QList<EffectId> effects =
        encounter.effectsWhere([id](const Effect& each) { return each.targets.contains(id); });
    const auto stillWorks = [&](EffectId effect) {
        return encounter.contains(effect) && encounter.find(id)->life != Life::Dead;
    };

    for (const EffectId effect : effects) {
        if (!stillWorks(effect) || !worksOnHitPoints(*encounter.find(effect), edge))
            continue;

        changeHitPoints(encounter, id, Effect(*encounter.find(effect)));
        // The players see the new hit points, so they must also see the turn move on, whoever acts next.
        if (edge == TurnEdge::End && encounter.isPublic(id))
            encounter.publicTurn.acting.reset();
    }

    // Dropping takes prompts away, so these come after all damage.
    for (const EffectId effect : effects) {
        if (stillWorks(effect))
            promptAbout(encounter, id, *encounter.find(effect), edge);
    }
}

void regenerate(Encounter& encounter, CombatantId id)
{
    const Regeneration* regeneration = regenerationOf(encounter, id);
    const Combatant& before = *encounter.find(id);
    if (!regeneration && !before.mayRegenerate)
        return;

    const bool isAble = before.life == Life::Up || before.mayRegenerate;
    const bool isWounded = before.hitPoints < before.maxHitPoints;
    const bool isStopped = std::exchange(encounter.edit(id).regenerationStopped, false);
    if (regeneration && isAble && isWounded) {
        encounter.log.append({isStopped ? LogEvent::NotRegenerated : LogEvent::Regenerated, encounter.nameOf(id)});
        if (!isStopped)
            restoreHitPoints(encounter, id, regeneration->amount);
    }

    if (encounter.find(id)->mayRegenerate)
        RuleSet::setLife(encounter, id, Life::Dead);
}

} // namespace kostka::combat
