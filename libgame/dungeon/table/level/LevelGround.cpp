#include "libgame/dungeon/table/level/LevelGround.h"

#include "libgame/dungeon/table/Rooms.h"

#include <algorithm>

namespace kostka::dungeon {
namespace {

using combat::MarkKind;
using combat::PortalKind;

/// From left to right or from top to bottom, whichever square it is asked of.
QLineF edgeOfSquare(QPoint square, Direction direction)
{
    const QPointF first = square + QPoint(int(direction == Direction::East), int(direction == Direction::South));
    const bool isAcross = direction == Direction::North || direction == Direction::South;
    return {first, first + (isAcross ? QPointF(1, 0) : QPointF(0, 1))};
}

std::optional<MarkKind> openMarkOf(const Map& map, SectorId id)
{
    const Sector& sector = map.sector(id);
    switch (seemingType(sector.type)) {
    case SectorType::Stairs: {
        // Imported stairs lead nowhere, and only their note says which way.
        const int rise = map.riseOfStairs(id);
        const bool leadUp = rise == 0 ? sector.note.startsWith(translate("Dungeon", "Stairs up").toString()) : rise > 0;
        return leadUp ? MarkKind::StairsUp : MarkKind::StairsDown;
    }
    case SectorType::Boat:
    case SectorType::Water: return MarkKind::Water;
    case SectorType::Lava:
    case SectorType::Acid: return MarkKind::Lava;
    case SectorType::Pillar: return MarkKind::Pillar;
    case SectorType::WayOut: return MarkKind::Exit;
    default: return std::nullopt;
    }
}

class GroundBuilder
{
public:
    GroundBuilder(const Adventure& adventure, MapId id, const LevelLayout& layout)
        : m_adventure(adventure)
        , m_id(id)
        , m_map(adventure.map(id))
        , m_layout(layout)
    {}

    /// In reading order, as the order of the sectors' numbers would hint at unseen ones.
    LevelGround build()
    {
        m_ground.map.size = m_layout.size();
        m_ground.map.floor = m_layout.floorOf(m_layout.sectors());
        for (const SectorId id : m_layout.sectors()) {
            bool hasOpening = false;
            for (const Direction direction : allDirections)
                hasOpening = addSide({id, direction}) || hasOpening;
            addMarks(id, hasOpening);
        }
        return m_ground;
    }

private:
    bool looksPassable(Place side) const { return m_map.exitOf(side) && partitionAt(m_map, side) != Partition::Secret; }

    bool isOpenDoor(Place side) const { return !m_map.side(side).flags.testFlag(SideFlag::BlocksParty); }

    void addDoor(Place side, const combat::MapPortal& door)
    {
        m_ground.map.doors << door;
        m_ground.doorSides.push_back(side);
    }

    /// Squares are joined by how they look, since where their exits really lead would give the map's tricks away.
    /// Returns whether the side is a passage that had to be drawn as a wall.
    bool addSide(Place side)
    {
        const QPoint square = *m_layout.squareOf(side.sector);
        const Place back{m_layout.at(squareBeside(square, side.direction)), opposite(side.direction)};
        const QLineF edge = edgeOfSquare(square, side.direction);
        const bool isSeenToBeJoined = back.sector != nowhere && looksPassable(side) && looksPassable(back);

        // An edge between two squares is added from the first of them.
        const bool isFirst = side.direction == Direction::East || side.direction == Direction::South;
        if (back.sector == nowhere)
            m_ground.map.walls << edge;
        else if (isFirst && isSeenToBeJoined)
            addPassage(side, back, edge);
        else if (isFirst)
            addSeemingWall(side, back, edge);
        if (isSeenToBeJoined)
            return false;

        // A door that cannot be seen from behind stands before the wall.
        const Partition partition = partitionAt(m_map, side);
        if (partition == Partition::Door || partition == Partition::Gate) {
            constexpr double inset = 0.15;
            addDoor(side, {edge.translated(QPointF(squareBeside({}, back.direction)) * inset),
                           partition == Partition::Door ? PortalKind::Door : PortalKind::Grating, isOpenDoor(side)});
        }
        return partition == Partition::None;
    }

    void addPassage(Place side, Place back, const QLineF& edge)
    {
        for (const Partition partition : {Partition::Door, Partition::Gate, Partition::Window}) {
            for (const Place each : {side, back}) {
                if (partitionAt(m_map, each) == partition) {
                    addDoor(each, {edge, partition == Partition::Door ? PortalKind::Door : PortalKind::Grating,
                                   isOpenDoor(each)});
                    return;
                }
            }
        }
    }

    void addSeemingWall(Place side, Place back, const QLineF& edge)
    {
        if (m_map.exitOf(side) == back.sector)
            addDoor(side, {edge, PortalKind::SecretDoor});
        else if (m_map.exitOf(back) == side.sector)
            addDoor(back, {edge, PortalKind::SecretDoor});
        else
            m_ground.map.walls << edge;
    }

    std::optional<MarkKind> secretMarkOf(SectorId id) const
    {
        const Sector& sector = m_map.sector(id);
        if (sector.type == SectorType::Pit)
            return MarkKind::Pit;
        if (sector.isTeleport())
            return MarkKind::Teleport;
        if (sector.isPlate() || sector.type == SectorType::Whirlpool || sector.type == SectorType::DeadlyPillar)
            return MarkKind::Trap;
        if (const auto way = sector.hasFifthExit() ? std::nullopt : wayOnFrom(m_adventure, m_id, id))
            return way->map == m_id ? MarkKind::Teleport : MarkKind::Exit;
        if (std::ranges::any_of(allDirections,
                                [&](Direction each) { return leadsOffGrid(m_map, m_layout, {id, each}); }))
            return MarkKind::Exit;
        return std::nullopt;
    }

    void addMarks(SectorId id, bool hasOpening)
    {
        const QPoint square = *m_layout.squareOf(id);
        std::optional<MarkKind> open = openMarkOf(m_map, id);
        if (!open && hasOpening)
            open = MarkKind::Exit;

        if (open)
            m_ground.map.marks.append({square, *open});
        if (const auto secret = secretMarkOf(id); secret && secret != open)
            m_ground.map.marks.append({square, *secret, true});
    }

    const Adventure& m_adventure;
    MapId m_id;
    const Map& m_map;
    const LevelLayout& m_layout;
    LevelGround m_ground;
};

} // namespace

LevelGround LevelGround::of(const Adventure& adventure, MapId id, const LevelLayout& layout)
{
    return GroundBuilder(adventure, id, layout).build();
}

bool leadsOffGrid(const Map& map, const LevelLayout& layout, Place side)
{
    const auto beyond = map.exitOf(side);
    return beyond && *beyond != layout.at(squareBeside(*layout.squareOf(side.sector), side.direction));
}

} // namespace kostka::dungeon
