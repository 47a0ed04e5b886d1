#include "libgame/combat/rules/Checks.h"

#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace {

RollFigure figureOfSave(Ability ability)
{
    switch (ability) {
    case Ability::Constitution: return RollFigure::Fortitude;
    case Ability::Dexterity: return RollFigure::Reflex;
    case Ability::Wisdom: return RollFigure::Will;
    default: return RollFigure::OtherSaves;
    }
}

int bonusToSave(const Encounter& encounter, CombatantId id, Ability ability)
{
    const Creature& creature = encounter.creatureOf(id);
    if (ability == Ability::Constitution && !creature.abilities && !creature.saves[size_t(ability)])
        return abilityModifier(encounter.find(id)->constitution);
    return creature.saveBonus(ability);
}

RollMode modeOfSave(const Encounter& encounter, CombatantId id, const Threat& threat, const EffectsInForce& effects)
{
    RollOdds odds;
    odds.add(threat.mode);
    for (const EffectChanges& changes : effects.changes())
        odds.add(changes.saves);
    for (const EffectsInForce::Held& held : effects.conditions()) {
        if (held.condition->hinderedSaves.contains(threat.rules.save->ability))
            odds.add(RollMode::Disadvantage);
    }
    if (threat.traits.testFlag(BlowTrait::Magical) && hasTraitRule(encounter, id, TraitRule::MagicResistance))
        odds.add(RollMode::Advantage);
    return odds.mode();
}

} // namespace

ActionDice::ActionDice(Encounter& encounter, bool isHidden)
    : m_seed(isHidden ? Random(encounter.random.state() + quint64(++encounter.lastId)).next() : encounter.random.next())
{}

Random ActionDice::streamOf(Purpose purpose, int step, const QString& name) const
{
    // qHash() differs between versions of Qt. Ids would not do either, as hidden creatures take some.
    quint64 state = m_seed;
    const auto mix = [&state](int number) { state = Random(state + quint64(number)).next(); };
    mix(purpose);
    mix(step);
    for (const QChar letter : name)
        mix(letter.unicode());
    return Random(state);
}

CheckRoll CheckRoll::of(Random& random, RollMode mode, std::optional<int> givenFace)
{
    static const std::array dice{*Dice::parse("d20"), *Dice::parse("d20 adv"), *Dice::parse("d20 dis")};

    const Roll roll = givenFace ? Roll{*givenFace, QString("[%1]").arg(*givenFace)} : dice[size_t(mode)].roll(random);
    CheckRoll check{roll.total, roll.total, roll.working};
    if (mode != RollMode::Plain)
        check.circumstances << (mode == RollMode::Advantage ? Circumstance::Advantage : Circumstance::Disadvantage);
    return check;
}

void CheckRoll::add(const Dice& bonus, Random& random)
{
    if (bonus == Dice())
        return;

    const Roll roll = bonus.roll(random);
    total = std::clamp(total + roll.total, -largestFigure, largestFigure);
    working += roll.working.startsWith(u'-') ? " - " + roll.working.mid(1) : " + " + roll.working;
}

Degree settleCheck(Encounter& encounter, CheckKind kind, CombatantId target, int step, LogEntry entry)
{
    LastOutcome& outcome = encounter.lastOutcome;
    const Check::Key key{outcome.command, step, kind, target};
    if (const auto ruling = std::ranges::find(outcome.rulings, key, &Check::key);
        ruling != outcome.rulings.end() && ruling->degree != entry.degree) {
        entry.degree = ruling->degree;
        entry.circumstances << Circumstance::Overruled;
    }

    entry.hasThreeSaves = kind == CheckKind::Save && ruleSetOf(encounter).traits().hasThreeSaves;
    outcome.checks.append({key, entry.degree, encounter.log.size()});
    encounter.log.append(entry);
    return entry.degree;
}

bool knowsSaveBonus(const Encounter& encounter, CombatantId id, Ability ability)
{
    const Combatant& combatant = *encounter.find(id);
    const Creature& creature = encounter.creatureOf(id);
    return !combatant.isCharacter() || combatant.shape || creature.abilities || creature.saves[size_t(ability)];
}

bool failsSave(const EffectsInForce& effects, Ability ability)
{
    return std::ranges::any_of(effects.conditions(), [ability](const EffectsInForce::Held& held) {
        return held.condition->failedSaves.contains(ability);
    });
}

Degree rollSave(Encounter& encounter, CombatantId id, const Threat& threat, const ActionDice& dice,
                std::optional<int> total)
{
    const SavingThrow& save = *threat.rules.save;
    const EffectsInForce effects(encounter, id);
    LogEntry entry{.event = LogEvent::SavingThrow,
                   .subject = encounter.nameOf(id),
                   .detail = threat.name,
                   .difficulty = save.difficulty,
                   .ability = save.ability};

    if (!total && failsSave(effects, save.ability)) {
        entry.event = LogEvent::SaveJudged;
        entry.circumstances << Circumstance::Automatic;
        return settleCheck(encounter, CheckKind::Save, id, threat.step, entry);
    }

    CheckRoll roll{.total = total.value_or(0)};
    if (!total) {
        Random random = dice.streamOf(ActionDice::Save, threat.step, entry.subject);
        roll = CheckRoll::of(random, modeOfSave(encounter, id, threat, effects));
        roll.add(bonusToSave(encounter, id, save.ability), random);
        roll.add(effects.changeTo(figureOfSave(save.ability)), random);
        for (const EffectChanges& changes : effects.changes())
            roll.add(changes.saveBonus, random);
    }

    entry.amount = roll.total;
    entry.working = roll.working;
    entry.circumstances = roll.circumstances;
    entry.degree = ruleSetOf(encounter).degreeOf(CheckKind::Save, roll.face, roll.total - save.difficulty);
    return settleCheck(encounter, CheckKind::Save, id, threat.step, entry);
}

} // namespace kostka::combat
