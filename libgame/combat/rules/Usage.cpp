#include "libgame/combat/rules/Usage.h"

#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

bool hasLairActions(const Creature& creature)
{
    return std::ranges::count(creature.features, FeatureKind::LairAction, &Feature::kind) > 0;
}

bool isStrongerInLair(const Creature& creature)
{
    return creature.legendaryActionsInLair > 0 ||
           std::ranges::any_of(creature.features, [](const Feature& feature) { return feature.usage.usesInLair > 0; });
}

bool isInLair(const Encounter& encounter, CombatantId id)
{
    return encounter.find(id)->isInLair || std::ranges::any_of(encounter.effects, [id](const Effect& effect) {
               return effect.kind == EffectKind::Lair && effect.targets.contains(id);
           });
}

int usesOf(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    const Usage& usage = encounter.creatureOf(id).features[feature.value].usage;
    return usage.usesInLair > 0 && isInLair(encounter, id) ? usage.usesInLair : usage.uses;
}

int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    const QList<Feature>& features = encounter.creatureOf(id).features;
    const auto spent = std::ranges::count_if(encounter.find(id)->spentUses, [&](FeatureId used) {
        return used == feature || (features[used.value].usage.isShared && features[feature.value].usage.isShared);
    });
    return std::max(0, usesOf(encounter, id, feature) - int(spent));
}

void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals)
{
    const QList<Feature>& features = encounter.creatureOf(id).features;
    QList<FeatureId> spent = encounter.find(id)->spentUses;
    if (spent.removeIf([&](FeatureId feature) { return renewals.contains(features[feature.value].usage.renewal); }) > 0)
        encounter.edit(id).spentUses = spent;

    if (renewals.contains(Renewal::LongRest)) {
        encounter.edit(id).spentSlots.clear();
        encounter.edit(id).spentSpells.clear();
    }
}

void regainSingleUses(Encounter& encounter, CombatantId id)
{
    const QList<Feature> features = encounter.creatureOf(id).features;
    for (FeatureId feature; feature.value < features.size(); ++feature.value) {
        if (features[feature.value].usage.regainsOneOnShortRest && encounter.find(id)->spentUses.contains(feature))
            encounter.edit(id).spentUses.removeOne(feature);
    }
}

int legendaryActionsOf(const Creature& creature)
{
    constexpr int usual = 3;
    if (creature.legendaryActions > 0)
        return creature.legendaryActions;
    return std::ranges::count(creature.features, FeatureKind::LegendaryAction, &Feature::kind) > 0 ? usual : 0;
}

std::optional<FeatureId> featureWith(const Creature& creature, TraitRule rule)
{
    const auto found = std::ranges::find(creature.features, rule, &Feature::rule);
    if (found == creature.features.end())
        return std::nullopt;
    return FeatureId(int(found - creature.features.begin()));
}

bool hasTraitRule(const Encounter& encounter, CombatantId id, TraitRule rule)
{
    return ruleSetOf(encounter).traits().usesDefences && featureWith(encounter.creatureOf(id), rule);
}

std::optional<FeatureId> legendaryResistanceOf(const Encounter& encounter, CombatantId id)
{
    const auto feature = featureWith(encounter.creatureOf(id), TraitRule::LegendaryResistance);
    return feature && usesLeft(encounter, id, *feature) > 0 ? feature : std::nullopt;
}

QList<int> slotsFor(const Encounter& encounter, CombatantId id, const Spellcasting& casting)
{
    return encounter.find(id)->isCharacter() ? slotsOf(encounter.creatureOf(id)) : casting.slotsByLevel;
}

int slotsLeft(const Encounter& encounter, CombatantId id, const Spellcasting& casting, int level)
{
    return std::max(0, slotsFor(encounter, id, casting).value(level - 1) -
                           int(encounter.find(id)->spentSlots.count(level)));
}

int castingsLeft(const Encounter& encounter, CombatantId id, const KnownSpell& spell)
{
    return std::max(0, spell.usesADay - int(encounter.find(id)->spentSpells.count(spell.name)));
}

} // namespace kostka::combat
