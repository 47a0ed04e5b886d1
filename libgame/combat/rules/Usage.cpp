#include "libgame/combat/rules/Usage.h"

#include <QRegularExpression>

namespace kostka::combat {

Usage Usage::of(const Feature& feature)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression roll(R"(\(\s*recharge\s+([1-6]))", anyCase);
    static const QRegularExpression rest(R"(\(\s*recharges?\s+after.*?(short|long))", anyCase);
    static const QRegularExpression counted(R"(\(\s*([1-9]\d?)\s*/\s*(day|turn))", anyCase);
    static const QRegularExpression cost(R"(\(\s*costs\s+([1-9]))", anyCase);

    Usage usage{.name = feature.name.section(u'(', 0, 0).trimmed()};

    if (const auto match = roll.match(feature.name); match.hasMatch())
        usage = {usage.name, Renewal::Roll, 1, match.captured(1).toInt()};
    if (const auto match = rest.match(feature.name); match.hasMatch())
        usage = {usage.name, match.captured(1).toLower() == "short" ? Renewal::ShortRest : Renewal::LongRest, 1};
    if (const auto match = counted.match(feature.name); match.hasMatch())
        usage = {usage.name, match.captured(2).toLower() == "day" ? Renewal::LongRest : Renewal::EachTurn,
                 match.captured(1).toInt()};

    if (feature.kind == FeatureKind::LegendaryAction)
        usage.legendaryCost = std::max(1, cost.match(feature.name).captured(1).toInt());
    return usage;
}

bool Usage::isSpent(int timesUsed, int legendaryLeft) const
{
    return (uses > 0 && timesUsed >= uses) || legendaryCost > legendaryLeft;
}

int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    return Usage::of(encounter.creatureOf(id).features[feature.value]).uses -
           int(encounter.find(id)->spentUses.count(feature));
}

void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals)
{
    const QList<Feature>& features = encounter.creatureOf(id).features;

    QList<FeatureId> spent = encounter.find(id)->spentUses;
    if (spent.removeIf(
            [&](FeatureId feature) { return renewals.contains(Usage::of(features[feature.value]).renewal); }) > 0)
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
