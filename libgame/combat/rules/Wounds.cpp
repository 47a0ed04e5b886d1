#include "libgame/combat/rules/Wounds.h"

#include "libgame/combat/rules/Checks.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace {

/// A defence counts once for each type.
QList<DamageAmount> byType(const QList<DamageAmount>& parts)
{
    QList<DamageAmount> merged;
    for (const DamageAmount& part : parts) {
        if (const auto same = std::ranges::find(merged, part.type, &DamageAmount::type); same != merged.end())
            same->amount = std::min(largestFigure, same->amount + part.amount);
        else
            merged << part;
    }
    return merged;
}

/// Fills in the amount and the circumstances. A defence that may or may not apply is left to the game master.
void applyDefences(Encounter& encounter, CombatantId id, const QList<Defence>& defences, const HitKind& kind,
                   bool isFirstPart, LogEntry& entry)
{
    const auto verdictOn = [&](DefenceKind each) {
        return defenceAgainst(entry.damageType, kind, defences, each, isFirstPart);
    };
    const DefenceVerdict immunity = verdictOn(DefenceKind::Immunity);
    const DefenceVerdict resistance = verdictOn(DefenceKind::Resistance);
    const DefenceVerdict vulnerability = verdictOn(DefenceKind::Vulnerability);
    if (immunity.applies) {
        entry.circumstances << Circumstance::Immune;
        entry.amount = 0;
        return;
    }

    if (resistance.applies)
        entry.circumstances << Circumstance::Resistant;
    if (vulnerability.applies)
        entry.circumstances << Circumstance::Vulnerable;
    for (const DefenceVerdict& defence : {immunity, resistance, vulnerability}) {
        if (const Prompt prompt{Reminder::Defence, id, defence.doubt};
            !defence.doubt.isEmpty() && !encounter.prompts.contains(prompt))
            encounter.prompts.append(prompt);
    }
    entry.amount = ruleSetOf(encounter).afterDefences(entry.amount, resistance, vulnerability);
}

LogEntry entryOfPart(const QString& name, const DamageAmount& part, const IncomingHit& hit)
{
    LogEntry entry{LogEvent::Damaged, name, part.amount, {}, part.type};
    if (hit.kind.critical)
        entry.circumstances << Circumstance::Critical;

    if (hit.share == DamageShare::Doubled) {
        entry.amount *= 2;
        entry.circumstances << Circumstance::Doubled;
    } else if (hit.share != DamageShare::Whole) {
        entry.amount /= 2;
        entry.circumstances << (hit.share == DamageShare::Saved    ? Circumstance::Saved
                                : hit.share == DamageShare::Missed ? Circumstance::Missed
                                                                   : Circumstance::Evasion);
    }
    return entry;
}

bool hasTaken(const QList<DamageAmount>& taken, const QList<DamageType>& types)
{
    return std::ranges::any_of(taken,
                               [&](const DamageAmount& part) { return part.amount > 0 && types.contains(part.type); });
}

/// Whether Undead Fortitude leaves it 1 hit point.
bool refusesToDrop(Encounter& encounter, CombatantId id, const IncomingHit& hit, const QList<DamageAmount>& taken)
{
    if (hit.kind.critical || hasTaken(taken, {DamageType::Radiant}) ||
        !hasTraitRule(encounter, id, TraitRule::UndeadFortitude))
        return false;

    const Creature& creature = encounter.creatureOf(id);
    // A step below 0 tells this save from the one that the action itself may ask for.
    const Threat threat{.name = creature.features[featureWith(creature, TraitRule::UndeadFortitude)->value].name,
                        .rules = {.save = SavingThrow{Ability::Constitution, 5 + totalOf(taken)}},
                        .step = -1 - hit.step};
    return rollSave(encounter, id, threat, ActionDice(encounter, encounter.isHidden(id))) >= Degree::Success;
}

void loseHitPoints(Encounter& encounter, CombatantId id, const IncomingHit& hit, const QList<DamageAmount>& taken,
                   int through)
{
    if (const Combatant& shaped = *encounter.find(id);
        shaped.shape && shaped.shape->health == ShapeHealth::OwnPool && through >= shaped.hitPoints) {
        through -= shaped.hitPoints;
        leaveShape(encounter, id);
    }

    const int before = encounter.find(id)->hitPoints;
    if (before > 0 && through >= before && refusesToDrop(encounter, id, hit, taken))
        through = before - 1;

    const Regeneration* regeneration = regenerationOf(encounter, id);
    Combatant& target = encounter.edit(id);
    if (regeneration && hasTaken(taken, regeneration->stoppedBy))
        target.regenerationStopped = true;

    if (regeneration && regeneration->worksAtZero && !target.isCharacter() && target.life != Life::Dead &&
        through >= before) {
        target.hitPoints = 0;
        target.mayRegenerate = true;
        RuleSet::setLife(encounter, id, Life::Stable);
        RuleSet::endWhatNeedsItAble(encounter, id);
    } else {
        ruleSetOf(encounter).hurt(encounter, id, {totalOf(taken), through, hit.kind.critical, hit.earlier});
    }
}

MaximumChange changeOfMaximum(const EffectsInForce& effects, int own, int level)
{
    qint64 raised = 0;
    qint64 lowered = 0;
    for (const EffectChanges& changes : effects.changes())
        (changes.maxHitPoints > 0 ? raised : lowered) += std::abs(changes.maxHitPoints);
    raised = std::min<qint64>(raised, largestFigure - own);
    lowered = std::min(lowered, own + raised);

    // A condition leaves at least 1.
    for (const auto& [condition, value, source] : effects.conditions()) {
        const qint64 left = own + raised - lowered;
        if (condition->drainsMaximum && left > 0)
            lowered += std::min(left - 1, qint64(value) * level);
        if (condition->halvesMaximumAt > 0 && value >= condition->halvesMaximumAt && left > 1)
            lowered += left - left / 2;
    }
    return {int(raised), int(lowered)};
}

} // namespace

int rollLogged(Encounter& encounter, const Dice& dice, Random& random)
{
    const Roll roll = dice.roll(random);
    if (!dice.isPlainNumber())
        encounter.log.append({LogEvent::Rolled, dice.toString(), roll.total, roll.working});
    return std::clamp(roll.total, 0, largestFigure);
}

Result<Dice> criticalDiceOf(const Encounter& encounter, const Dice& dice, bool isFirstPart)
{
    const CriticalRule rule = ruleSetOf(encounter).traits().criticals;
    if (rule == CriticalRule::DiceTwice)
        return withDiceTwice(dice);
    return rule == CriticalRule::ConfirmedWeaponTwice && isFirstPart ? sumOf(dice, dice) : dice;
}

int criticalFactorOf(const Encounter& encounter)
{
    return ruleSetOf(encounter).traits().criticals == CriticalRule::TotalTwice ? 2 : 1;
}

QList<DamageAmount> strike(Encounter& encounter, CombatantId id, const IncomingHit& hit)
{
    const QList<Defence> defences = EffectsInForce(encounter, id).defences();

    QList<DamageAmount> taken;
    int through = 0;
    for (const DamageAmount& part : byType(hit.parts)) {
        LogEntry entry = entryOfPart(encounter.nameOf(id), part, hit);
        applyDefences(encounter, id, defences, hit.kind, totalOf(taken) == 0, entry);
        entry.amount = std::min(entry.amount, largestFigure);

        int& temporary = encounter.edit(id).temporaryHitPoints;
        const int absorbed = std::min(entry.amount, temporary);
        temporary -= absorbed;
        if (absorbed > 0)
            entry.circumstances << Circumstance::Absorbed;

        through += entry.amount - absorbed;
        taken.append({entry.amount, part.type});
        encounter.log.append(entry);
    }
    loseHitPoints(encounter, id, hit, taken, through);

    if (const Combatant& target = *encounter.find(id);
        target.shape && (target.life != Life::Up ||
                         (target.shape->health == ShapeHealth::WhileTemporary && target.temporaryHitPoints == 0)))
        leaveShape(encounter, id);
    return taken;
}

int totalOf(const QList<DamageAmount>& parts)
{
    int total = 0;
    for (const DamageAmount& part : parts)
        total += part.amount;
    return total;
}

void restoreHitPoints(Encounter& encounter, CombatantId id, int amount)
{
    const EffectsInForce effects(encounter, id);
    if (std::ranges::any_of(effects.changes(), &EffectChanges::blocksHealing))
        encounter.log.append({LogEvent::CannotHeal, encounter.nameOf(id)});
    else
        ruleSetOf(encounter).heal(encounter, id, amount);
}

void giveTemporaryHitPoints(Encounter& encounter, CombatantId id, int amount)
{
    const bool stacks = ruleSetOf(encounter).traits().temporaryHitPointsStack;
    int& points = encounter.edit(id).temporaryHitPoints;
    points = amount == 0 ? 0 : std::min(largestFigure, stacks ? points + amount : std::max(points, amount));
    encounter.log.append({LogEvent::Shielded, encounter.nameOf(id), points});
}

bool settleMaximum(Encounter& encounter, CombatantId id)
{
    const EffectsInForce effects(encounter, id);
    const Combatant before = *encounter.find(id);
    const int own =
        std::clamp(before.maxHitPoints - before.maximumChange.raised + before.maximumChange.lowered, 1, largestFigure);
    const MaximumChange change = changeOfMaximum(effects, own, before.level());
    if (change == before.maximumChange)
        return false;

    int gained = before.life == Life::Dead ? 0 : change.raised - before.maximumChange.raised;
    if (effects.has(&ConditionRules::drainsMaximum))
        gained -= std::max(0, change.lowered - before.maximumChange.lowered);

    Combatant& target = encounter.edit(id);
    target.maximumChange = change;
    target.maxHitPoints = own + change.raised - change.lowered;
    // Nobody drops because an effect takes back what it gave.
    target.hitPoints =
        std::min(target.maxHitPoints, std::max(std::min(before.hitPoints, 1), before.hitPoints + gained));
    encounter.log.append({LogEvent::MaximumChanged, target.name, target.maxHitPoints});

    if (target.maxHitPoints == 0) {
        RuleSet::setLife(encounter, id, Life::Dead);
        RuleSet::endWhatNeedsItAble(encounter, id);
    } else if (target.hitPoints > 0 && gained > 0) {
        RuleSet::setLife(encounter, id, Life::Up);
    }
    return true;
}

void leaveShape(Encounter& encounter, CombatantId id)
{
    if (!encounter.find(id)->shape)
        return;

    Combatant& combatant = encounter.edit(id);
    const TakenShape shape = *std::exchange(combatant.shape, std::nullopt);
    combatant.armorClass = shape.armorClass;
    combatant.spentUses = shape.spentUses;
    if (shape.health == ShapeHealth::WhileTemporary)
        combatant.temporaryHitPoints = 0;
    if (shape.health == ShapeHealth::OwnPool) {
        combatant.hitPoints = shape.hitPoints;
        combatant.maxHitPoints = shape.maxHitPoints;
        combatant.maximumChange = shape.maximumChange;
    }
    encounter.log.append({LogEvent::ShapeLeft, combatant.name});
    settleMaximum(encounter, id);
}

const Regeneration* regenerationOf(const Encounter& encounter, CombatantId id)
{
    for (const Feature& feature : encounter.creatureOf(id).features) {
        if (feature.regeneration && ruleSetOf(encounter).traits().usesDefences)
            return &*feature.regeneration;
    }
    return nullptr;
}

} // namespace kostka::combat
