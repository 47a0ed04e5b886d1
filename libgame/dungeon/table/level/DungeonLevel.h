#pragma once

#include "libgame/dungeon/table/Expedition.h"
#include "libgame/dungeon/table/level/LevelGround.h"
#include "libgame/dungeon/table/level/LevelRooms.h"

#include <QUuid>

#include <map>

namespace kostka::dungeon {

/// What BattleMap::origin says of a map that was made from a dungeon.
struct LevelOrigin
{
    QUuid dungeon;
    int map = 0;    ///< its serial
    SectorId focus; ///< of its layout
    QString shape;  ///< a digest of the sectors' squares, and of the walls, doors and marks
    QString notes;  ///< a digest of the rooms, whose words follow the user's language
    QUuid expedition;

    /// Empty for a map that was made otherwise.
    static std::optional<LevelOrigin> of(const combat::BattleMap& map);
    QString text() const;

    bool hasSameGround(const LevelOrigin& other) const;
};

/// One layer of one of a dungeon's maps, as a battle map. It keeps the dungeon as it was, whatever is edited later.
/// Making one reads the whole layer, so a window does that on another thread.
class DungeonLevel
{
public:
    /// The level that holds that sector, which must be in use.
    DungeonLevel(Adventure adventure, const Location& focus);

    const Adventure& adventure() const { return m_adventure; }
    MapId mapId() const { return m_mapId; }
    const Map& map() const { return m_adventure.map(m_mapId); }
    const LevelLayout& layout() const { return m_layout; }
    const LevelOrigin& origin() const { return m_origin; }

    /// As its author made it, and all under fog.
    const combat::BattleMap& ground() const { return m_ground.map; }

    /// Empty for a place on another level.
    std::optional<QPoint> squareOf(const Location& location) const;

    /// The same for a sector of this map, which may have been erased.
    std::optional<QPoint> squareOf(const SectorMark& mark) const;

    /// Indexes the rooms of ground().
    std::optional<qsizetype> roomAt(QPoint square) const;

    /// Likewise. Empty for a note that the game master has added.
    std::optional<qsizetype> indexOfRoom(const combat::MapRoom& room) const;

    /// Those of the square's room, sorted. Where there is no room it is the square's own, and in rock there is none.
    std::vector<SectorId> sectorsAround(QPoint square) const;

    /// Indexes the doors of ground(). Empty for one that the game master has drawn.
    std::optional<qsizetype> doorAt(const QLineF& line) const;
    Place sideOfDoor(qsizetype door) const { return m_ground.doorSides[size_t(door)]; }

private:
    Adventure m_adventure;
    MapId m_mapId;
    LevelLayout m_layout;
    LevelGround m_ground;
    std::vector<LevelRoom> m_rooms;
    std::vector<qsizetype> m_roomIndexes; ///< by SectorId, or -1
    std::map<std::pair<double, double>, qsizetype> m_doorsByMiddle;
    LevelOrigin m_origin;
};

/// The start of the first map, or else any sector. Refuses a dungeon with none.
Result<Location> entranceOf(const Adventure& adventure);

/// A place to arrive on each layer of each map: its start, or else stairs, or else any sector.
std::vector<Location> entrancesOfLevels(const Adventure& adventure);

/// "Cellar", or "Cellar, layer 2" on any layer but 0.
Text titleOfLevel(const Adventure& adventure, const Location& location);

} // namespace kostka::dungeon
