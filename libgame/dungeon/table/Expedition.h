#pragma once

#include "libgame/combat/map/BattleMap.h"
#include "libgame/combat/ring/Combatant.h"
#include "libgame/dungeon/model/Map.h"

/// What happens to a dungeon at the table. It is kept apart from the map, which may be edited meanwhile,
/// so it names nothing by its place on the plan or by a direction.
namespace kostka::dungeon {

/// Identifies a sector across edits. The generation tells it from erased or later sectors with the same number.
struct SectorMark
{
    SectorId id;
    int generation = 0;

    /// The sector must exist.
    static SectorMark of(const Map& map, SectorId id) { return {id, map.sector(id).generation}; }

    bool isIn(const Map& map) const { return map.has(id) && *this == of(map, id); }
    auto operator<=>(const SectorMark&) const = default;
};

/// A side, known by where it leads.
struct SideMark
{
    SectorMark from;
    SectorMark to; ///< nowhere if the side has no exit

    static SideMark of(const Map& map, Place side);

    static Description<SideMark> describe();
    auto operator<=>(const SideMark&) const = default;
};

/// One of a map's monsters.
struct RoomMonster
{
    SectorMark sector;
    MonsterKindId kind;
    int twin = 0; ///< tells apart those that differ in nothing else

    static Description<RoomMonster> describe();
    auto operator<=>(const RoomMonster&) const = default;
};

/// A monster that was sent to the combat tracker.
struct TrackedMonster
{
    RoomMonster roomMonster;
    combat::CombatantId combatant;
    QString source; ///< of its stat block there, since ids are reused in other fights

    static Description<TrackedMonster> describe();
    bool operator==(const TrackedMonster&) const = default;
};

/// What the game master has written in place of the author's words, in the room that holds the sector.
struct RoomRewording
{
    SectorMark sector;
    std::optional<QString> number;
    std::optional<QString> name;
    std::optional<QString> notes;

    static Description<RoomRewording> describe();
    bool operator==(const RoomRewording&) const = default;
};

/// What the game master has drawn, noted or erased on the battle map near a sector. It moves with the sector.
struct MapAdditions
{
    SectorMark sector;
    QPoint square;            ///< of the sector then
    combat::BattleMap drawn;  ///< only its sketch, walls, doors, marks and rooms
    combat::BattleMap erased; ///< likewise, of those that the author made

    static Description<MapAdditions> describe();
    bool operator==(const MapAdditions&) const = default;
};

/// What the party has done in one map.
struct MapProgress
{
    int map = 0; ///< its serial

    QList<SectorMark> seen;       ///< sorted
    QList<SideMark> revealed;     ///< secret doors
    QList<SideMark> opened;       ///< doors that the author left shut
    QList<SideMark> shut;         ///< and the other way round
    QList<SectorMark> foundTraps; ///< sorted; whose secret marks the players see
    QList<RoomMonster> dead;
    QList<TrackedMonster> engagements;
    QList<RoomRewording> rewordings;
    QList<MapAdditions> additions;

    bool hasSeen(const Map& in, SectorId id) const;

    static Description<MapProgress> describe();
    bool operator==(const MapProgress&) const = default;
};

struct Expedition
{
    QUuid dungeon;                  ///< its identity
    QList<MapProgress> visitedMaps; ///< the party is in the map of the first
    SectorMark party;
    QUuid id; ///< tells it from the other expeditions into that dungeon; null for the first

    /// Such as "12 sectors seen, 3 monsters dead".
    Text summary() const;

    static Description<Expedition> describe();
    bool operator==(const Expedition&) const = default;
};

/// An empty one if nothing has happened in that map.
MapProgress progressIn(const Adventure& adventure, const Expedition& expedition, MapId map);

/// Adds one if need be.
MapProgress& editProgress(const Adventure& adventure, Expedition& expedition, MapId map);

/// The party stands at the start, and has seen nothing yet.
Expedition newExpedition(const Adventure& adventure);

/// Empty if its sector has been erased.
std::optional<Location> whereIsParty(const Adventure& adventure, const Expedition& expedition);

/// The sector must be in use.
void putParty(const Adventure& adventure, Expedition& expedition, const Location& to);

/// Puts sectors into one of the sorted lists, or takes them out.
void markSectors(QList<SectorMark>& marks, const Map& map, const std::vector<SectorId>& sectors, bool areIn);

/// Likewise for a door, with both its sides.
void markDoor(QList<SideMark>& marks, const Map& map, Place door, bool isIn);

} // namespace kostka::dungeon
