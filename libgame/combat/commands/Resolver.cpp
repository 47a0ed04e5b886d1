#include "libgame/combat/commands/Resolver.h"

#include "libgame/combat/commands/Riders.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace {

/// An attack that could be either is made in melee, unless threatOf() was told otherwise.
bool isFromAfar(const AttackRoll& attack)
{
    return attack.reach == 0 && attack.range > 0;
}

bool isOutOfSight(const Encounter& encounter, std::optional<CombatantId> source, const QList<CombatantId>& targets)
{
    return (source && encounter.contains(*source) && encounter.isHidden(*source)) ||
           std::ranges::all_of(targets, [&](CombatantId id) { return encounter.isHidden(id); });
}

RollMode modeOfAttack(const Threat& threat, const EffectsInForce& attacker, CombatantId target,
                      const EffectsInForce& attacked)
{
    RollOdds odds;
    odds.add(threat.mode);
    for (const EffectChanges& changes : attacker.changes())
        odds.add(changes.ownAttacks);
    for (const EffectsInForce::Held& held : attacker.conditions()) {
        if (held.condition->hindersAgainstOthers && held.source != target)
            odds.add(RollMode::Disadvantage);
    }

    for (const EffectChanges& changes : attacked.changes())
        odds.add(changes.attacksAgainst);
    if (attacked.has(&ConditionRules::favoursMelee))
        odds.add(isFromAfar(*threat.rules.attack) ? RollMode::Disadvantage : RollMode::Advantage);
    return odds.mode();
}

/// A character is a humanoid unless its sheet names another type.
QList<CreatureKind> kindsOf(const Encounter& encounter, CombatantId id)
{
    QList<CreatureKind> kinds = kindsIn(encounter.creatureOf(id).type);
    if (kinds == QList{CreatureKind::Elf} || (kinds.isEmpty() && encounter.find(id)->isCharacter()))
        kinds << CreatureKind::Humanoid;
    return kinds;
}

/// Empty if the save leaves no damage.
std::optional<DamageShare> shareAfterSave(const SavingThrow& save, Degree degree, bool evades)
{
    if (degree >= Degree::Success)
        return degree == Degree::Success && save.halves && !evades ? std::optional(DamageShare::Saved) : std::nullopt;
    if (degree == Degree::CriticalFailure && save.halves)
        return DamageShare::Doubled;
    return evades ? DamageShare::Evaded : DamageShare::Whole;
}

} // namespace

Resolver::Resolver(Encounter& encounter, std::optional<CombatantId> source, const QList<CombatantId>& targets,
                   GivenRolls rolls)
    : m_encounter(encounter)
    , m_targets(distinct(targets))
    , m_rolls(std::move(rolls))
    , m_dice(encounter, isOutOfSight(encounter, source, targets))
{}

void Resolver::resolve(QList<Threat> threats)
{
    const auto lifeOf = [this](CombatantId id) { return m_encounter.find(id)->life; };

    // "gob*" also names the goblins that are dead.
    QList<CombatantId> targets = m_targets;
    if (!std::ranges::all_of(targets, [&](CombatantId id) { return lifeOf(id) == Life::Dead; }))
        targets.removeIf([&](CombatantId id) { return lifeOf(id) == Life::Dead; });

    if (threats.size() == 1 && threats.first().rules.attack)
        threats = QList<Threat>(targets.size(), threats.first());

    qsizetype next = 0;
    for (int step = 0; step < threats.size() && !targets.isEmpty(); ++step) {
        Threat& threat = threats[step];
        threat.step = step;
        threat.hasThreeSaves = ruleSetOf(m_encounter).traits().hasThreeSaves;

        const ActionRules& rules = threat.rules;
        if (!rules.attack &&
            (threats.size() == 1 || rules.area || (rules.save && rules.save->onFailure.damage.isEmpty()))) {
            affect(targets, threat);
            continue;
        }

        next %= targets.size();
        const CombatantId target = targets[next];
        const bool wasUp = lifeOf(target) == Life::Up;
        if (rules.attack)
            attack(target, threat);
        else
            affect({target}, threat);

        if (lifeOf(target) == Life::Dead || (wasUp && lifeOf(target) != Life::Up))
            targets.removeAt(next);
        else
            ++next;
    }
}

CheckRoll Resolver::rollAttack(CombatantId target, const Threat& threat, ActionDice::Purpose purpose)
{
    const AttackRoll& attack = *threat.rules.attack;
    const CombatantId source = *threat.source;
    const EffectsInForce attacker(m_encounter, source);
    const RollFigure figure = attack.isSpell       ? RollFigure::SpellAttack
                              : isFromAfar(attack) ? RollFigure::RangedAttack
                                                   : RollFigure::MeleeAttack;

    Random random = m_dice.streamOf(purpose, threat.step);
    CheckRoll roll = CheckRoll::of(random, modeOfAttack(threat, attacker, target, EffectsInForce(m_encounter, target)),
                                   m_rolls.faces.isEmpty() ? std::nullopt : std::optional(m_rolls.faces.takeFirst()));
    roll.add(attack.bonus, random);
    roll.add(attacker.changeTo(figure), random);
    if (m_encounter.actingCombatant() == source)
        roll.add(ruleSetOf(m_encounter).multipleAttackPenalty(m_encounter.find(source)->attacksMade, attack.isAgile),
                 random);
    for (const EffectChanges& changes : attacker.changes())
        roll.add(changes.attackBonus, random);
    return roll;
}

void Resolver::attack(CombatantId target, Threat threat)
{
    const RuleSet& rules = ruleSetOf(m_encounter);
    const bool isRanged = isFromAfar(*threat.rules.attack);
    const EffectsInForce attacked(m_encounter, target);
    const std::optional<int> armorClass = threat.rules.attack->isTouch ? std::nullopt : attacked.armorClass(isRanged);

    const CheckRoll roll = rollAttack(target, threat, ActionDice::Attack);
    const auto degreeOf = [&](const CheckRoll& each, int needed) {
        return rules.degreeOf(CheckKind::Attack, each.face, each.total - needed);
    };
    LogEntry entry{LogEvent::Attacked, m_encounter.nameOf(*threat.source), roll.total,   threat.name, {},
                   roll.circumstances, m_encounter.nameOf(target),         roll.working, armorClass};
    entry.degree = std::max(Degree::Failure, degreeOf(roll, armorClass.value_or(0)));

    const bool needsConfirming =
        rules.traits().criticals == CriticalRule::ConfirmedWeaponTwice && entry.degree == Degree::CriticalSuccess;
    std::optional<LogEntry> confirmation;
    if (needsConfirming && armorClass) {
        const CheckRoll second = rollAttack(target, threat, ActionDice::Confirmation);
        confirmation = {.event = LogEvent::Confirming,
                        .subject = entry.subject,
                        .amount = second.total,
                        .working = second.working,
                        .difficulty = armorClass};
        if (degreeOf(second, *armorClass) < Degree::Success)
            entry.degree = Degree::Success;
    }
    if (m_encounter.actingCombatant() == threat.source)
        ++m_encounter.edit(*threat.source).attacksMade;

    // With no armour class, only a natural 1 or 20 may decide.
    if (!armorClass && (needsConfirming || degreeOf(roll, 2 * largestFigure) != degreeOf(roll, -2 * largestFigure))) {
        entry.event = LogEvent::AttackAsked;
        m_encounter.log.append(entry);
        threat.givenDamage = m_rolls.damage.mid(0, threat.rules.outcome.damage.size());
        m_rolls.damage.remove(0, threat.givenDamage.size());
        m_encounter.prompts.append({Reminder::Attack, target, threat.name, roll.total, threat});
        return;
    }

    if (entry.degree == Degree::Success && isAlwaysCritical(m_encounter, target, threat)) {
        entry.degree = Degree::CriticalSuccess;
        entry.circumstances << Circumstance::Automatic;
    }
    const Degree degree = settleCheck(m_encounter, CheckKind::Attack, target, threat.step, entry);
    if (confirmation)
        m_encounter.log.append(*confirmation);
    afterAttack(target, threat, degree);
}

void Resolver::afterAttack(CombatantId target, Threat threat, Degree degree)
{
    if (degree < Degree::Success) {
        if (threat.rules.attack->halvesOnMiss)
            apply(target, threat, rolled({.damage = threat.rules.outcome.damage}, ActionDice::HitDamage, threat.step),
                  DamageShare::Missed);
        return;
    }

    const bool isCritical =
        degree == Degree::CriticalSuccess && !isImmuneToCriticalHits(EffectsInForce(m_encounter, target).defences());
    const Outcome outcome = rolled(threat.rules.outcome, ActionDice::HitDamage, threat.step, isCritical);
    threat.damageSoFar = apply(target, threat, outcome, DamageShare::Whole, isCritical);

    if (auto& save = threat.rules.save; save && m_encounter.find(target)->life != Life::Dead) {
        save->onFailure = rolled(save->onFailure, ActionDice::SaveDamage, threat.step);
        // The advantage that was asked for is the attack's.
        threat.mode = RollMode::Plain;
        askForSave(target, threat);
    }
}

void Resolver::affect(const QList<CombatantId>& targets, Threat threat)
{
    const Outcome outcome = rolled(threat.rules.outcome, ActionDice::HitDamage, threat.step);
    if (auto& save = threat.rules.save)
        save->onFailure = rolled(save->onFailure, ActionDice::SaveDamage, threat.step);

    for (const CombatantId target : targets) {
        threat.damageSoFar = apply(target, threat, outcome, DamageShare::Whole);
        if (threat.rules.save && m_encounter.find(target)->life != Life::Dead)
            askForSave(target, threat);
    }
}

void Resolver::askForSave(CombatantId target, const Threat& threat)
{
    const SavingThrow& save = *threat.rules.save;
    if (!save.affects(kindsOf(m_encounter, target)))
        m_encounter.log.append({LogEvent::Unaffected, m_encounter.nameOf(target), 0, threat.name});
    else if (m_encounter.find(target)->isCharacter() && !failsSave(EffectsInForce(m_encounter, target), save.ability))
        m_encounter.prompts.append({Reminder::Save, target, threat.name, save.difficulty, threat});
    else
        rollSaveOf(target, threat);
}

void Resolver::rollSaveOf(CombatantId target, const Threat& threat, std::optional<int> total)
{
    afterSave(target, threat, rollSave(m_encounter, target, threat, m_dice, total));
}

void Resolver::rollFlatCheck(CombatantId target, const Threat& threat, int difficulty, std::optional<int> total)
{
    Random random = m_dice.streamOf(ActionDice::Save);
    const int face = total ? *total : random.between(1, 20);
    const LogEntry entry{.event = LogEvent::FlatCheck,
                         .subject = m_encounter.nameOf(target),
                         .amount = face,
                         .detail = threat.name,
                         .difficulty = difficulty,
                         .degree = face >= difficulty ? Degree::Success : Degree::Failure};
    applySave(target, threat, settleCheck(m_encounter, CheckKind::Flat, target, 0, entry));
}

void Resolver::afterSave(CombatantId target, const Threat& threat, Degree degree)
{
    // A use would be wasted on conditions that the target is immune to.
    const EffectsInForce effects(m_encounter, target);
    const Outcome onFailure = threat.rules.save.value_or(SavingThrow()).onFailure;
    const bool isHarmless =
        onFailure.damage.isEmpty() && !onFailure.riders.isEmpty() &&
        std::ranges::all_of(onFailure.riders, [&](const Rider& rider) { return effects.isImmuneTo(rider.name); });

    if (degree <= Degree::Failure && !isHarmless && legendaryResistanceOf(m_encounter, target))
        m_encounter.prompts.append(
            {Reminder::LegendaryResistance, target, threat.name, threat.rules.save->difficulty, threat});
    else
        applySave(target, threat, degree);
}

void Resolver::applySave(CombatantId target, const Threat& threat, Degree degree)
{
    const bool succeeds = degree >= Degree::Success;
    if (threat.ends && succeeds)
        takeEffectOff(m_encounter, *threat.ends, {target});
    if (threat.breaksConcentration && !succeeds)
        ring::endEffects(m_encounter, m_encounter.concentrationOf(target));
    if (!threat.rules.save)
        return;

    const SavingThrow& save = *threat.rules.save;
    const bool evades = save.halves && save.ability == Ability::Dexterity &&
                        hasTraitRule(m_encounter, target, TraitRule::Evasion) && !isIncapacitated(m_encounter, target);
    if (const auto share = shareAfterSave(save, degree, evades))
        apply(target, threat, succeeds ? Outcome{.damage = save.onFailure.damage} : save.onFailure, *share);
}

Outcome Resolver::rolled(Outcome outcome, ActionDice::Purpose purpose, int step, bool isCritical)
{
    Random random = m_dice.streamOf(purpose, step);
    const auto roll = [&](const Dice& dice) {
        return m_rolls.damage.isEmpty() ? rollLogged(m_encounter, dice, random) : m_rolls.damage.takeFirst();
    };

    for (qsizetype i = 0; i < outcome.damage.size(); ++i) {
        Dice& dice = outcome.damage[i].dice;
        if (isCritical && m_rolls.damage.isEmpty()) {
            const int total = roll(criticalDiceOf(m_encounter, dice, i == 0).value_or(dice));
            dice = std::min(largestFigure, criticalFactorOf(m_encounter) * total);
        } else {
            dice = roll(dice);
        }
    }
    for (Dice* dice : {&outcome.healing, &outcome.temporaryHitPoints}) {
        if (*dice != Dice())
            *dice = roll(*dice);
    }
    return outcome;
}

int Resolver::apply(CombatantId target, const Threat& threat, const Outcome& outcome, DamageShare share,
                    bool isCritical)
{
    // The dice are plain numbers by now.
    Random unused;
    const auto numberOf = [&](const Dice& dice) { return rollLogged(m_encounter, dice, unused); };

    IncomingHit hit{{}, {threat.traits, threat.isDescribed, isCritical}, share, threat.damageSoFar, threat.step};
    for (const DamagePart& part : outcome.damage)
        hit.parts.append({numberOf(part.dice), part.type});
    const QList<DamageAmount> taken = hit.parts.isEmpty() ? hit.parts : strike(m_encounter, target, hit);

    if (outcome.lowersMaximum)
        lowerMaximum(m_encounter, target, threat, taken);
    if (outcome.healing != Dice())
        restoreHitPoints(m_encounter, target, numberOf(outcome.healing));
    if (outcome.temporaryHitPoints != Dice())
        giveTemporaryHitPoints(m_encounter, target, numberOf(outcome.temporaryHitPoints));
    applyRiders(m_encounter, target, threat, outcome.riders);
    return totalOf(taken);
}

bool isAlwaysCritical(const Encounter& encounter, CombatantId target, const Threat& threat)
{
    return !isFromAfar(*threat.rules.attack) &&
           EffectsInForce(encounter, target).has(&ConditionRules::isCriticalInMelee);
}

Result<> checkGivenRolls(const GivenRolls& rolls)
{
    Result<> checked;
    for (const int face : rolls.faces)
        checked = checked.and_then([&] { return checkRange(face, 1, 20); });
    for (const int amount : rolls.damage)
        checked = checked.and_then([&] { return checkRange(amount, 0, largestFigure); });
    return checked;
}

Threat threatOf(const Encounter& encounter, CombatantId source, const QString& name, ActionRules rules,
                const GivenRolls& rolls, bool isSpell)
{
    const EffectsInForce effects(encounter, source);
    isSpell = isSpell || (rules.attack && rules.attack->isSpell);

    if (rules.attack && rolls.isRanged) {
        rules.attack->reach = 0;
        rules.attack->range = std::max(1, rules.attack->range);
    }
    if (rules.attack && !isSpell && !rules.outcome.damage.isEmpty()) {
        Dice& dice = rules.outcome.damage.first().dice;
        dice = sumOf(dice,
                     effects.changeTo(isFromAfar(*rules.attack) ? RollFigure::RangedDamage : RollFigure::MeleeDamage))
                   .value_or(dice);
    }
    if (rules.save) {
        const int change = effects.changeTo(isSpell ? RollFigure::SpellDifficulty : RollFigure::Difficulty);
        rules.save->difficulty = std::clamp(rules.save->difficulty + change, 0, largestFigure);
    }

    Threat threat{.source = source, .name = name, .rules = rules, .mode = rolls.mode};
    if (isSpell)
        threat.traits = BlowTrait::Magical | BlowTrait::Spell;
    else if (rules.attack && hasTraitRule(encounter, source, TraitRule::MagicWeapons))
        threat.traits = BlowTrait::Magical;
    // A character's weapon may be magical without its stat block saying so.
    threat.isDescribed = isSpell || !encounter.find(source)->isCharacter();
    return threat;
}

} // namespace kostka::combat
