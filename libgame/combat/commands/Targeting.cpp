#include "libgame/combat/commands/Targeting.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/OwnSpells.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

CombatantId actorOf(const ActionCommand& action)
{
    const auto* use = std::get_if<UseFeature>(&action);
    return use ? use->combatant : std::get<CastSpell>(action).caster;
}

ActionRules rulesOf(const Encounter& encounter, const ActionCommand& action)
{
    const auto* use = std::get_if<UseFeature>(&action);
    if (!use)
        return std::get<CastSpell>(action).spell.rules;

    const QList<Feature>& features = encounter.creatureOf(use->combatant).features;
    const Feature feature = features.value(use->feature.value);

    ActionRules rules = feature.rules;
    for (const MultiattackStep& step : feature.multiattack.value(use->way)) {
        const auto named = std::ranges::find(features, step.feature, &Feature::name);
        if (named != features.end() && !rules.attack)
            rules = named->rules;
    }
    return rules;
}

Targeting targetingOf(const Encounter& encounter, const ActionCommand& action)
{
    const ActionRules rules = rulesOf(encounter, action);
    const auto* cast = std::get_if<CastSpell>(&action);

    if (!isHostile(rules) && (rules.outcome == Outcome() || (cast && cast->spell.range == "self" && !rules.area)))
        return Targeting::Nobody;
    return rules.area || (cast && cast->spell.repeats > 1) ? Targeting::Several : Targeting::One;
}

bool canBeUsed(const Feature& feature)
{
    return isHostile(feature.rules) || feature.rules.outcome != Outcome() || !feature.multiattack.isEmpty() ||
           (feature.usage.uses > 0 && !feature.spellcasting) || feature.usage.legendaryCost > 0;
}

bool isHostile(const ActionRules& rules)
{
    return rules.attack || rules.save || !rules.outcome.damage.isEmpty();
}

bool lacksFigures(const Encounter& encounter, const CastSpell& cast)
{
    const CasterFigures known = casterFiguresOf(encounter, cast.caster, cast.spell.name);
    return (cast.spell.rules.save && !known.difficulty) || (cast.spell.rules.attack && !known.attackBonus) ||
           (cast.spell.addsModifier && !known.modifier);
}

bool strikesAgain(const Encounter& encounter, const CastSpell& cast)
{
    const ActionRules& rules = cast.spell.rules;
    const bool hurts = !rules.outcome.damage.isEmpty() || (rules.save && !rules.save->onFailure.damage.isEmpty());

    return hurts && std::ranges::any_of(encounter.concentrationOf(cast.caster), [&](EffectId id) {
               return encounter.find(id)->spellOrName() == cast.spell.name;
           });
}

QList<const Spell*> fightingSpells(Rules rules, int characterLevel)
{
    QList<const Spell*> spells;
    if (!ruleSetOf(rules).traits().knowsSpells)
        return spells;

    for (const Spell& spell : availableSpells(rules)) {
        const Outcome& outcome = spell.rules.outcome;
        const bool helps =
            outcome.healing != Dice() || outcome.temporaryHitPoints != Dice() ||
            std::ranges::any_of(outcome.riders, [](const Rider& rider) { return rider.changes != EffectChanges(); });
        if (spell.level <= (characterLevel + 1) / 2 && (helps || isHostile(spell.rules)))
            spells << &spell;
    }
    return spells;
}

} // namespace kostka::combat
