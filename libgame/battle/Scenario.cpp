#include "libgame/battle/Scenario.h"

#include "libgame/core/Codecs.h"

#include <map>

namespace kostka::battle {
namespace {

constexpr int mostUnitTypes = 256;

Codec<Side> sideCodec()
{
    return codec::choice<Side>({{Side::Soviet, "soviet"}, {Side::German, "german"}});
}

} // namespace

Text UnitType::displayName() const
{
    return translateContent("BattleContent", name);
}

Description<UnitType> UnitType::describe()
{
    return Description<UnitType>()
        .stored("name", &UnitType::name, codec::words())
        .stored("picture", &UnitType::picture, codec::words())
        .stored("figures", &UnitType::figures, codec::record<Figures>());
}

Description<Deployment> Deployment::describe()
{
    return Description<Deployment>()
        .stored("side", &Deployment::side, sideCodec())
        .stored("type", &Deployment::type, codec::reference<UnitTypeId>("unit type", 0, mostUnitTypes - 1))
        .stored("count", &Deployment::count, codec::number(1, Stack::mostUnits))
        .stored("row", &Deployment::row, codec::number(0, Hex::rows - 1));
}

Description<Obstacle> Obstacle::describe()
{
    return Description<Obstacle>()
        .stored("at", &Obstacle::at, Hex::codec())
        .stored("picture", &Obstacle::picture, codec::words())
        .stored("overhang", &Obstacle::overhang, codec::number(0, 400));
}

Description<Scenario> Scenario::describe()
{
    return Description<Scenario>()
        .stored("name", &Scenario::name, codec::words())
        .stored("unit_types", &Scenario::unitTypes, codec::list(codec::record<UnitType>(), 0, mostUnitTypes))
        .stored("stacks", &Scenario::stacks, codec::list(codec::record<Deployment>(), 0, 2LL * Stack::mostPerSide))
        .stored("obstacles", &Scenario::obstacles, codec::list(codec::record<Obstacle>(), 0, Position::mostBlocked))
        .stored("leading_side", &Scenario::leadingSide, sideCodec());
}

Text Scenario::displayName() const
{
    return translateContent("BattleContent", name);
}

Result<> Scenario::validate() const
{
    for (qsizetype i = 0; i < stacks.size(); ++i) {
        if (stacks[i].type.value >= unitTypes.size())
            return fail(
                Error{translate("Battle", "There is no such unit type.")}.under("type").under(i).under("stacks"));
    }
    return startingPosition().validate();
}

QList<Deployment> Scenario::actingOrder() const
{
    using Rank = std::tuple<int, int, bool>; // minus the range, place among its side's stacks of that range, follows
    std::map<std::pair<int, Side>, int> seen;
    std::map<Rank, Deployment> ranked;
    for (const Deployment& stack : stacks) {
        const int range = unitTypes[stack.type.value].figures.range;
        ranked[{-range, seen[{range, stack.side}]++, stack.side != leadingSide}] = stack;
    }

    QList<Deployment> order;
    for (const auto& [rank, stack] : ranked)
        order.append(stack);
    return order;
}

Position Scenario::startingPosition() const
{
    Position position;
    for (const Obstacle& obstacle : obstacles)
        position.blocked.insert(obstacle.at);

    for (const Deployment& stack : actingOrder()) {
        const Figures& figures = unitTypes[stack.type.value].figures;
        const Hex at{stack.side == Side::Soviet ? 0 : Hex::columns - 1, stack.row};
        position.stacks.push_back({stack.side, at, stack.count, figures.hitPoints, figures});
    }
    return position;
}

} // namespace kostka::battle
