#include "libgame/dungeon/table/Rooms.h"

#include "libgame/dungeon/edit/Arranging.h"
#include "libgame/dungeon/media/StandIns.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

#include <climits>
#include <deque>
#include <map>

namespace kostka::dungeon {
namespace {

// In steps.
constexpr int reachOfChamber = 48;
constexpr int reachOfCorridor = 4;

/// The next square on the plan, if nothing parts the two.
std::optional<SectorId> openNeighbour(const Map& map, Place place)
{
    return isOrdinaryExit(map, place) && partitionAt(map, place) == Partition::None ? map.exitOf(place) : std::nullopt;
}

/// Whether the side lies within an open block of two by two squares.
bool isInsideChamber(const Map& map, Place place)
{
    return std::ranges::any_of(std::array{-1, 1}, [&](int turn) {
        std::optional<SectorId> at = place.sector;
        for (int corner = 0; at && corner < 4; ++corner)
            at = openNeighbour(map, {*at, turned(place.direction, corner * turn)});
        return at == place.sector;
    });
}

/// Each sector within so many steps through sides that `passes`, with the one that it was reached from.
std::map<SectorId, SectorId> spreadFrom(const Map& map, SectorId start, int reach,
                                        const std::function<bool(Place)>& passes)
{
    std::map<SectorId, SectorId> cameFrom{{start, nowhere}};
    for (std::deque<std::pair<SectorId, int>> pending{{start, 0}}; !pending.empty(); pending.pop_front()) {
        const auto [id, steps] = pending.front();
        for (const Direction direction : allDirections) {
            const auto beyond = map.exitOf({id, direction});
            if (steps < reach && beyond && !cameFrom.contains(*beyond) && passes({id, direction})) {
                cameFrom[*beyond] = id;
                pending.emplace_back(*beyond, steps + 1);
            }
        }
    }
    return cameFrom;
}

} // namespace

SectorType seemingType(SectorType type)
{
    using enum SectorType;

    if (type == DeadlyPillar)
        return Pillar;
    if (type == Whirlpool)
        return Water;
    return std::ranges::count(std::array{Stairs, Boat, Lava, Water, Pillar, WayOut, Acid}, type) > 0 ? type : Normal;
}

bool isChamber(const Map& map, SectorId id)
{
    return std::ranges::any_of(allDirections, [&](Direction side) { return isInsideChamber(map, {id, side}); });
}

Partition partitionAt(const Map& map, Place place)
{
    const Side& side = map.side(place);
    if (!side.showsPrimary() && !side.showsSecondary() && !side.isSecret())
        return map.exitOf(place) ? Partition::None : Partition::Wall;

    const auto has = [&](SideFlag flag) { return side.flags.testFlag(flag); };
    const bool isSeen = side.showsPrimary() || (side.showsSecondary() && has(SideFlag::SecondaryCoversWall));
    const bool isConcealed = side.isSecret() || (isSeen && has(SideFlag::Illusion));
    const auto look = lookNamed(side.showsPrimary() ? pictureName(map, domain::wallPicture, side.primary) : QString());

    if (!isConcealed && look && isDoorLook(*look))
        return look == Look::Gate ? Partition::Gate : Partition::Door;
    if (!map.exitOf(place))
        return Partition::Wall;

    // A door that has one of our wall pictures looks like a wall, so it counts as secret.
    if (isConcealed || (look && side.isDoor() && has(SideFlag::BlocksParty)))
        return Partition::Secret;

    const bool hasLeaf = side.showsSecondary() && !lookNamed(pictureName(map, domain::wallPicture, side.secondary)) &&
                         standInForSecondary(side, true, false) == Look::Door;
    if (side.isDoor() || hasLeaf)
        return has(SideFlag::BlocksParty) && !has(SideFlag::BlocksThings) ? Partition::Gate : Partition::Door;

    if (isSeen && !has(SideFlag::SeeThrough))
        return Partition::Secret;
    return isSeen && has(SideFlag::BlocksParty) ? Partition::Window : Partition::None;
}

std::vector<SectorId> roomAround(const Map& map, SectorId id)
{
    std::vector<bool> isFree(size_t(map.sectors.size()), true);
    return map.has(id) ? takeRoomAround(map, id, isFree) : std::vector<SectorId>();
}

std::vector<SectorId> takeRoomAround(const Map& map, SectorId id, std::vector<bool>& isFree)
{
    const int number = map.sector(id).roomNumber;
    const bool isInChamber = isChamber(map, id);
    const auto staysInRoom = [&](Place place) {
        const auto beyond = openNeighbour(map, place);
        if (!beyond || !isFree[size_t(beyond->value)] || map.sector(*beyond).roomNumber != number)
            return false;
        return number != 0 || (isInChamber ? isInsideChamber(map, place) : !isChamber(map, *beyond));
    };

    std::vector<SectorId> room;
    for (const auto& entry : spreadFrom(map, id,
                                        number != 0   ? INT_MAX
                                        : isInChamber ? reachOfChamber
                                                      : reachOfCorridor,
                                        staysInRoom)) {
        room.push_back(entry.first);
        isFree[size_t(entry.first.value)] = false;
    }
    return room;
}

std::vector<Place> secretsIn(const Map& map, const std::vector<SectorId>& room)
{
    std::vector<Place> secrets;
    for (const SectorId id : room) {
        for (const Direction direction : allDirections) {
            if (partitionAt(map, {id, direction}) == Partition::Secret)
                secrets.push_back({id, direction});
        }
    }
    return secrets;
}

std::optional<Location> destinationOf(const Adventure& adventure, MapId map, const Line& line)
{
    std::optional<Location> to;
    const GameEffects effects = effectsOf(line);
    for (const auto& move : only<effect::MovesParty>(effects))
        to = {map, move.to};

    for (const auto& go : only<effect::LeavesMap>(effects)) {
        if (const auto other = adventure.mapCalled(go.file)) {
            const Map& entered = adventure.map(*other);
            to = {*other, entered.has(go.arrival) ? go.arrival : entered.start.sector};
        }
    }
    return to && adventure.map(to->map).has(to->sector) ? to : std::nullopt;
}

std::optional<Location> wayOnFrom(const Adventure& adventure, MapId map, SectorId id)
{
    const Sector& sector = adventure.map(map).sector(id);
    if (sector.hasFifthExit() && adventure.map(map).has(sector.target.sector))
        return Location{map, sector.target.sector};

    for (const Side& side : sector.sides) {
        for (const Line& line : side.program) {
            if (const auto destination = destinationOf(adventure, map, line))
                return destination;
        }
    }
    return std::nullopt;
}

} // namespace kostka::dungeon
