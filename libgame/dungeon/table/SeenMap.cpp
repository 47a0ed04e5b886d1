#include "libgame/dungeon/table/SeenMap.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/media/StandIns.h"
#include "libgame/dungeon/table/Rooms.h"

#include <QPoint>

namespace kostka::dungeon {
namespace {

/// The ornament that the players see. A picture that is not ours is guessed from its animation only, because its action
/// would give secrets away.
std::optional<Look> seemingOrnament(const Map& map, Place place, Partition partition)
{
    const Side& side = map.side(place);
    if (!side.showsSecondary())
        return std::nullopt;
    if (const auto look = lookNamed(pictureName(map, domain::wallPicture, side.secondary)))
        return isOrnamentLook(*look) || isFurnitureLook(*look) ? look : std::nullopt;

    // There the picture is the door or the wall itself.
    if (partition == Partition::Door || partition == Partition::Gate ||
        side.flags.testFlag(SideFlag::SecondaryCoversWall))
        return std::nullopt;

    const Side unwired{.primary = side.primary,
                       .secondary = side.secondary,
                       .flags = side.flags,
                       .secondaryAnimation = side.secondaryAnimation};
    return standInForSecondary(unwired, false, map.sector(place.sector).isTeleport());
}

class SeenMapBuilder
{
public:
    SeenMapBuilder(const Map& map, const Knowledge& known)
        : m_map(map)
        , m_known(known)
    {
        for (const SectorId id : known.sectors)
            m_squares.try_emplace(map.sector(id).cell, id);
    }

    SeenMap build()
    {
        m_seen.map.name = m_map.name;
        addFloors();

        for (const auto& [cell, square] : m_squares) {
            for (const Direction direction : allDirections)
                drawSide(cell, square, direction);
            if (m_map.sector(square.original).type == SectorType::Stairs)
                drawLanding(square);
            if (square.original == m_known.party.sector)
                m_seen.map.start = {square.drawn, m_known.party.direction};
        }
        return m_seen;
    }

private:
    struct KnownSquare
    {
        explicit KnownSquare(SectorId id)
            : original(id)
        {}

        SectorId original;
        SectorId drawn;
    };

    /// Sectors are renumbered by their cells and moved to the origin. The true numbers and places would hint at unseen
    /// sectors.
    void addFloors()
    {
        const std::map<int, int> layers = m_known.layerNumbers(m_map);
        QPoint corner(INT_MAX, INT_MAX);
        for (const auto& [cell, square] : m_squares)
            corner = {std::min(corner.x(), cell.x), std::min(corner.y(), cell.y)};

        // All get the same picture, as an odd floor often lies on a trap or before a secret door.
        for (auto& [cell, square] : m_squares) {
            square.drawn = add({.cell = {cell.x - corner.x(), cell.y - corner.y(), layers.at(cell.layer)},
                                .type = seemingType(m_map.sector(square.original).type)});
        }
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
        return m_known.revealed.contains(place) ? Partition::Door : Partition::Wall;
    }

    Side sideFor(Place place, Partition partition, bool isLinked)
    {
        if (partition == Partition::Door || partition == Partition::Gate) {
            Side door{.primary = wallPicture(m_seen.map, partition == Partition::Gate ? Look::Gate : Look::Door),
                      .primaryAnimation = {.last = 1}};
            if (!m_map.side(place).flags.testFlag(SideFlag::BlocksParty) && !m_known.revealed.contains(place))
                door.flags &= ~blocksAll;
            return door;
        }
        if (isLinked && partition == Partition::Window)
            return {.flags = Side().flags | SideFlag::SeeThrough};
        return isLinked ? Side::passage() : Side();
    }

    /// Squares are joined by how they look. Where their exits really lead would give the map's tricks away.
    void drawSide(Cell cell, const KnownSquare& square, Direction direction)
    {
        const Place place{square.original, direction};
        const Partition partition = seemingPartition(place);
        const auto beyond = m_squares.find(cell.beside(direction));
        const bool isLinked = partition != Partition::Wall && beyond != m_squares.end() &&
                              seemingPartition({beyond->second.original, opposite(direction)}) != Partition::Wall;

        const Side& original = m_map.side(place);
        Side side = sideFor(place, partition, isLinked);
        side.hasNiche = original.hasNiche;
        if (const auto ornament = seemingOrnament(m_map, place, partition)) {
            side.secondary = wallPicture(m_seen.map, *ornament);
            side.secondaryX = original.secondaryX;
            side.flags |= SideFlag::SecondaryVisible;
        }
        m_seen.map.edit(Place{square.drawn, direction}) = side;

        if (isLinked)
            m_seen.map.edit(square.drawn).exits[size_t(direction)] = beyond->second.drawn;
        else if (partition == Partition::None)
            m_seen.openings.insert({square.drawn, direction});
    }

    /// Anyone can see whether stairs go up or down. If their end is not known, a square on the next layer stands in for
    /// it.
    void drawLanding(const KnownSquare& stairs)
    {
        const int rise = m_map.riseOfStairs(stairs.original);
        if (rise == 0)
            return;

        Cell nearby = m_seen.map.sector(stairs.drawn).cell;
        nearby.layer += rise > 0 ? 1 : -1;

        const auto end = m_squares.find(m_map.sector(m_map.sector(stairs.original).target.sector).cell);
        const SectorId landing = end == m_squares.end() ? add({.cell = nearby}) : end->second.drawn;
        m_seen.map.edit(stairs.drawn).target.sector = landing;
    }

    const Map& m_map;
    const Knowledge& m_known;
    std::map<Cell, KnownSquare> m_squares; ///< by their true cells
    SeenMap m_seen{newMap()};
};

} // namespace

SeenMap SeenMap::of(const Map& map, const Knowledge& known)
{
    return SeenMapBuilder(map, known).build();
}

} // namespace kostka::dungeon
