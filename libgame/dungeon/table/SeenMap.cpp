#include "libgame/dungeon/table/SeenMap.h"

#include "libgame/dungeon/edit/Arranging.h"
#include "libgame/dungeon/model/Editing.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/Rooms.h"

#include <map>
#include <set>

namespace kostka::dungeon {
namespace {

/// In squares from the party. No screen shows more at a size that can be read across a table.
constexpr int reachOfSeenMap = 32;

class Cartographer
{
public:
    Cartographer(const Map& map, const Trail& trail, SectorId party)
        : m_map(map)
        , m_trail(trail)
        , m_party(party)
    {
        for (const QString& name : map.floorPictures)
            m_floors.append(PictureId(int(std::max<qsizetype>(m_seen.map.floorPictures.indexOf(name), 0)) + 1));
    }

    SeenMap draw()
    {
        const std::set<std::pair<Cell, SectorId>> shown = shownSectors();
        for (const auto& [cell, id] : shown) {
            m_numbers[id] = add({.cell = cell,
                                 .type = seemingType(m_map.sector(id).type),
                                 .floor = m_floors.value(m_map.sector(id).floor.value - 1, PictureId(1))});
        }

        for (const auto& [cell, id] : shown) {
            for (const Direction direction : allDirections)
                drawSide({id, direction});
            if (m_map.sector(id).type == SectorType::Stairs)
                drawLanding(id);
        }

        m_seen.map.start.sector = m_numbers.at(m_party);
        return m_seen;
    }

private:
    /// By their cells, because gaps in the true numbers would tell of what lies between.
    std::set<std::pair<Cell, SectorId>> shownSectors() const
    {
        const Cell centre = m_map.sector(m_party).cell;

        std::set<std::pair<Cell, SectorId>> shown{{centre, m_party}};
        for (const auto& [id, cell] : m_trail.seen) {
            const int distance = std::max(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y));
            if (cell.layer == centre.layer && distance <= reachOfSeenMap && m_trail.hasSeen(m_map, id))
                shown.insert({cell, id});
        }
        return shown;
    }

    SectorId add(const Sector& sector)
    {
        m_seen.map.sectors.append(sector);
        return SectorId(int(m_seen.map.sectors.size()) - 1);
    }

    Partition seemingPartition(Place place) const
    {
        const Partition partition = partitionAt(m_map, place);
        if (partition != Partition::Secret)
            return partition;
        return m_trail.revealed.contains(place) ? Partition::Door : Partition::Wall;
    }

    Side sideFor(Partition partition, bool isLinked)
    {
        if (partition == Partition::Door || partition == Partition::Gate)
            return {.primary = wallPicture(m_seen.map, partition == Partition::Gate ? Look::Gate : Look::Door)};
        if (isLinked && partition == Partition::Window)
            return {.flags = Side().flags | SideFlag::SeeThrough};
        return isLinked ? Side::passage() : Side();
    }

    void drawSide(Place place)
    {
        const Place drawn{m_numbers.at(place.sector), place.direction};
        const Partition partition = seemingPartition(place);

        // Only a plain way there and back joins two squares. Any other would give the map's tricks away.
        const auto facing = m_map.facing(place);
        const bool isLinked = partition != Partition::Wall && isOrdinaryExit(m_map, place) &&
                              m_numbers.contains(facing->sector) && m_map.exitOf(*facing) == place.sector &&
                              seemingPartition(*facing) != Partition::Wall;

        Side side = sideFor(partition, isLinked);
        hangOrnament(side, m_map.side(place));
        m_seen.map.edit(drawn) = side;

        if (isLinked)
            m_seen.map.edit(drawn.sector).exits[size_t(place.direction)] = m_numbers.at(facing->sector);
        else if (partition == Partition::None)
            m_seen.openings.append(drawn);
    }

    void hangOrnament(Side& side, const Side& original)
    {
        if (!original.showsSecondary())
            return;

        const auto look = lookNamed(pictureName(m_map, domain::wallPicture, original.secondary));
        if (look && isOrnamentLook(*look)) {
            side.secondary = wallPicture(m_seen.map, *look);
            side.secondaryX = original.secondaryX;
            side.flags |= SideFlag::SecondaryVisible;
        }
    }

    /// Anyone can see whether stairs go up or down, but not where they end.
    void drawLanding(SectorId id)
    {
        const Sector& stairs = m_map.sector(id);
        const int rise =
            m_map.has(stairs.target.sector) ? m_map.sector(stairs.target.sector).cell.layer - stairs.cell.layer : 0;
        if (rise == 0)
            return;

        const SectorId landing = add({.cell = {stairs.cell.x, stairs.cell.y, stairs.cell.layer + (rise > 0 ? 1 : -1)}});
        m_seen.map.edit(m_numbers.at(id)).target.sector = landing;
    }

    const Map& m_map;
    const Trail& m_trail;
    SectorId m_party;
    SeenMap m_seen{newMap()};
    QList<PictureId> m_floors;              ///< ours, for each of the map's
    std::map<SectorId, SectorId> m_numbers; ///< ours, by the map's
};

} // namespace

SeenMap SeenMap::of(const Adventure& adventure, const Expedition& expedition)
{
    const auto party = whereIsParty(adventure, expedition);
    if (!party)
        return {newMap()};
    return Cartographer(adventure.map(party->map), expedition.trails.constFirst(), party->sector).draw();
}

SectorType seemingType(SectorType type)
{
    using enum SectorType;
    if (type == DeadlyPillar)
        return Pillar;
    if (type == Whirlpool)
        return Water;
    return std::ranges::count(std::array{Stairs, Boat, Lava, Water, Pillar, WayOut, Acid}, type) > 0 ? type : Normal;
}

} // namespace kostka::dungeon
