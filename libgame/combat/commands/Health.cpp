#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat::commands {
namespace {

/// A defence that may or may not apply is left to the game master, with a prompt.
int defended(Encounter& encounter, CombatantId id, int amount, const DamageKind& blow,
             QList<Circumstance>& circumstances)
{
    if (!ruleSetOf(encounter).traits().usesDefences || blow.type == DamageType::Untyped)
        return amount;

    const Creature& creature = encounter.creatureOf(id);
    const Defence immunity = defenceAgainst(blow, creature.immunities);
    const Defence resistance = defenceAgainst(blow, creature.resistances);
    const Defence vulnerability = defenceAgainst(blow, creature.vulnerabilities);
    if (immunity.applies) {
        circumstances << Circumstance::Immune;
        return 0;
    }
    if (resistance.applies)
        circumstances << Circumstance::Resistant;
    if (vulnerability.applies)
        circumstances << Circumstance::Vulnerable;

    for (const Defence& defence : {immunity, resistance, vulnerability}) {
        if (const Prompt prompt{Reminder::Defence, id, defence.doubt};
            !defence.doubt.isEmpty() && !encounter.prompts.contains(prompt))
            encounter.prompts.append(prompt);
    }
    return ruleSetOf(encounter).afterDefences(amount, resistance, vulnerability);
}

void strike(Encounter& encounter, CombatantId id, int dealt, const Damage& damage)
{
    const DamageKind& blow = damage.blow;
    const bool hasSaved = damage.halved.contains(id);

    QList<Circumstance> circumstances;
    if (blow.critical)
        circumstances << Circumstance::Critical;
    if (hasSaved)
        circumstances << Circumstance::Saved;
    const int taken =
        std::min(defended(encounter, id, hasSaved ? dealt / 2 : dealt, blow, circumstances), largestFigure);

    Combatant& target = encounter.edit(id);
    const int absorbed = std::min(taken, target.temporaryHitPoints);
    target.temporaryHitPoints -= absorbed;
    if (absorbed > 0)
        circumstances << Circumstance::Absorbed;

    encounter.log.append({Event::Damaged, target.name, taken, {}, blow.type, circumstances});
    ruleSetOf(encounter).hurt(encounter, id, {taken, taken - absorbed, blow.critical});
}

Result<> checkDying(const Encounter& encounter, CombatantId id)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<> {
        if (encounter.find(id)->life != Life::Dying)
            return fail(translate("Combat", "%1 is not dying.").arg(encounter.nameOf(id)));
        return {};
    });
}

} // namespace

Result<> run(Encounter& encounter, const Damage& damage)
{
    const QList<CombatantId> targets = distinct(damage.targets + damage.halved);

    return checkTargets(encounter, targets)
        .and_then([&] { return rollAmount(encounter, damage.amount); })
        .map([&](int amount) {
            for (const CombatantId id : targets)
                strike(encounter, id, amount, damage);
        });
}

Result<> run(Encounter& encounter, const Heal& heal)
{
    return checkTargets(encounter, heal.targets)
        .and_then([&] { return rollAmount(encounter, heal.amount); })
        .map([&](int amount) {
            for (const CombatantId id : distinct(heal.targets))
                ruleSetOf(encounter).heal(encounter, id, amount);
        });
}

Result<> run(Encounter& encounter, const GiveTemporary& give)
{
    const bool stacks = ruleSetOf(encounter).traits().temporaryHitPointsStack;

    return checkTargets(encounter, give.targets)
        .and_then([&] { return rollAmount(encounter, give.amount); })
        .map([&](int amount) {
            for (const CombatantId id : distinct(give.targets)) {
                int& points = encounter.edit(id).temporaryHitPoints;
                points = amount == 0 ? 0 : std::min(largestFigure, stacks ? points + amount : std::max(points, amount));
                encounter.log.append({Event::Shielded, encounter.nameOf(id), points});
            }
        });
}

Result<> run(Encounter& encounter, const RollAgainstDeath& roll)
{
    const CombatantId id = roll.combatant;
    const int face = roll.face ? *roll.face : encounter.random.between(1, 20);

    return checkDying(encounter, id).and_then([&] { return checkRange(face, 1, 20); }).map([&] {
        encounter.log.append({Event::SaveRolled, encounter.nameOf(id), face});
        dropPrompts(encounter, id, {Reminder::DeathSave, Reminder::Stabilise, Reminder::Recovery});
        ruleSetOf(encounter).rollAgainstDeath(encounter, id, face);
    });
}

Result<> run(Encounter& encounter, const Stabilise& stabilise)
{
    return checkDying(encounter, stabilise.combatant).map([&] {
        ruleSetOf(encounter).stabilise(encounter, stabilise.combatant);
    });
}

} // namespace kostka::combat::commands
