#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    return encounter.creatureOf(id).features[feature.value].usage.uses -
           int(encounter.find(id)->spentUses.count(feature));
}

void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals)
{
    const QList<Feature>& features = encounter.creatureOf(id).features;

    QList<FeatureId> spent = encounter.find(id)->spentUses;
    if (spent.removeIf([&](FeatureId feature) { return renewals.contains(features[feature.value].usage.renewal); }) > 0)
        encounter.edit(id).spentUses = spent;
}

int legendaryActionsOf(const Creature& creature)
{
    constexpr int usual = 3;

    if (creature.legendaryActions > 0)
        return creature.legendaryActions;
    return std::ranges::count(creature.features, FeatureKind::LegendaryAction, &Feature::kind) > 0 ? usual : 0;
}

} // namespace kostka::combat
