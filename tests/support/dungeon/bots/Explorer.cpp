#include "tests/support/dungeon/bots/Explorer.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/media/Looks.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <algorithm>

namespace kostka::test {

using namespace dungeon;

namespace {

bool looksLike(const Map& map, PictureId picture, Look look)
{
    return pictureName(map, domain::wallPicture, picture) == nameOf(look);
}

bool isShutToParty(const Side& side)
{
    return side.flags.testFlag(SideFlag::BlocksParty);
}

/// A passage, or a door that is open or has no keyhole. A gate has no handle.
bool looksPassable(const Map& map, const Side& side)
{
    if (!side.showsPrimary())
        return !isShutToParty(side);
    return side.isDoor() && !side.isSecret() &&
           (side.isOpening() || (!side.showsSecondary() && !looksLike(map, side.primary, Look::Gate)));
}

std::set<ItemId> keysInPack(const World& world)
{
    std::set<ItemId> keys;
    for (const ItemId item : world.pack) {
        if (world.adventure.itemKind(item)->keyNumber > 0)
            keys.insert(item);
    }
    return keys;
}

bool showsItems(const Map& map, Place side)
{
    const Niche* niche = map.side(side).hasNiche && !isShutChest(map, side) ? nicheAt(map, side) : nullptr;
    return niche && !niche->items.isEmpty();
}

bool hasItemsOnFloor(const Map& map, SectorId id)
{
    return std::ranges::any_of(map.piles, [&](const Pile& pile) { return pile.corner.sector == id; });
}

PartyMove turnTowards(const World& world, Direction direction)
{
    return turned(world.party.direction, -1) == direction ? BasicMove::TurnLeft : BasicMove::TurnRight;
}

PartyMove goThrough(const World& world, Place place)
{
    const Side& side = world.map().side(place);
    if (world.party != place)
        return turnTowards(world, place.direction);
    if (!isShutToParty(side))
        return BasicMove::Forward;
    return side.isOpening() ? PartyMove(move::Wait()) : PartyMove(BasicMove::Touch);
}

} // namespace

std::optional<PartyMove> Explorer::explore(const World& world)
{
    if (auto act = actHere(world))
        return act;

    while (!m_route.empty() && m_route.back().sector != world.party.sector)
        m_route.pop_back();

    if (m_route.empty() || !isWorthVisiting(world, m_goal)) {
        const auto route = routeTo(world, [&](SectorId id) { return isWorthVisiting(world, id); });
        if (!route)
            return std::nullopt;
        m_route = *route;
        m_goal = beyond(world, m_route.front()).value();
    }
    return goThrough(world, m_route.back());
}

std::optional<PartyMove> Explorer::approach(const World& world, SectorId goal) const
{
    const auto route = routeTo(world, [&](SectorId id) { return id == goal; });
    return route ? std::optional(goThrough(world, route->back())) : std::nullopt;
}

void Explorer::notice(const World& world, Place before)
{
    m_trodden.insert(world.party.sector);

    const auto ahead = world.map().exitOf(before);
    if (ahead && world.party.sector != before.sector && world.map().sector(*ahead).hasFifthExit())
        m_links[*ahead] = world.party.sector;
}

std::optional<SectorId> Explorer::beyond(const World& world, Place side) const
{
    const Map& map = world.map();
    const auto next = map.exitOf(side);
    if (!next || !looksPassable(map, map.side(side)) || map.sector(*next).type == SectorType::Pit)
        return std::nullopt;

    const auto link = m_links.find(*next);
    return link == m_links.end() ? *next : link->second;
}

/// Breadth first. It looks no further than a sector that is not on the automap, or stairs that it has not taken.
std::optional<Explorer::Route> Explorer::routeTo(const World& world, const std::function<bool(SectorId)>& isGoal) const
{
    std::map<SectorId, Place> cameThrough{{world.party.sector, {}}};
    std::vector<SectorId> open{world.party.sector};

    for (size_t i = 0; i < open.size(); ++i) {
        // Going straight on saves turns.
        for (const int quarters : {0, 1, -1, 2}) {
            const Place side{open[i], turned(world.party.direction, quarters)};
            const auto next = beyond(world, side);
            if (!next || !cameThrough.try_emplace(*next, side).second)
                continue;

            if (isGoal(*next)) {
                Route route{side};
                while (route.back().sector != world.party.sector)
                    route.push_back(cameThrough[route.back().sector]);
                return route;
            }
            if (world.here().automap.knows(*next) && !world.map().sector(*next).hasFifthExit())
                open.push_back(*next);
        }
    }
    return std::nullopt;
}

bool Explorer::isWorthVisiting(const World& world, SectorId id) const
{
    if (!world.here().automap.knows(id))
        return true;

    const Sector& sector = world.map().sector(id);
    if (sector.hasFifthExit())
        return !m_links.contains(id);

    return (sector.isPlate() && !m_trodden.contains(id)) || hasItemsOnFloor(world.map(), id) ||
           std::ranges::any_of(allDirections, [&](Direction way) { return isWorthFacing(world, {id, way}); });
}

/// It tries a lever, a chest or a counter once, and a lock again whenever it has a new key.
bool Explorer::isWorthFacing(const World& world, Place place) const
{
    const Map& map = world.map();
    const Side& side = map.side(place);
    if (!side.showsSecondary() && !side.hasNiche)
        return false;
    if (showsItems(map, place))
        return true;

    const auto touched = m_touched.find(place);
    if (side.showsSecondary() && looksLike(map, side.secondary, Look::Keyhole))
        return touched == m_touched.end() || !std::ranges::includes(touched->second, keysInPack(world));

    return touched == m_touched.end() &&
           (side.isSwitch() || isShutChest(map, place) || looksLike(map, side.secondary, Look::Counter));
}

std::optional<PartyMove> Explorer::actHere(const World& world)
{
    if (!withinReach(world).isEmpty())
        return move::Take();

    if (isWorthFacing(world, world.party)) {
        m_touched[world.party] = keysInPack(world);
        return touchingMove(world);
    }

    for (const Direction direction : allDirections) {
        if (isWorthFacing(world, {world.party.sector, direction}))
            return turnTowards(world, direction);
    }
    return std::nullopt;
}

} // namespace kostka::test
