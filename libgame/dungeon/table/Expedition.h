#pragma once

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

/// What the party has done in one map.
struct MapProgress
{
    int map = 0; ///< its serial

    QList<SectorMark> seen; ///< sorted
    QList<SideMark> revealed;
    QList<RoomMonster> dead;
    QList<TrackedMonster> engagements;

    bool hasSeen(const Map& in, SectorId id) const;
    bool hasRevealed(const Map& in, Place secret) const { return revealed.contains(SideMark::of(in, secret)); }

    static Description<MapProgress> describe();
    bool operator==(const MapProgress&) const = default;
};

struct Expedition
{
    QUuid dungeon;                  ///< its identity
    QList<MapProgress> visitedMaps; ///< the party is in the map of the first
    SectorMark party;

    /// Such as "12 sectors seen, 3 monsters dead".
    Text summary() const;

    static Description<Expedition> describe();
    bool operator==(const Expedition&) const = default;
};

/// An empty one if nothing has happened in that map.
MapProgress progressIn(const Adventure& adventure, const Expedition& expedition, MapId map);

/// Adds one if need be. Returns its index.
qsizetype ensureProgress(const Adventure& adventure, Expedition& expedition, MapId map);

} // namespace kostka::dungeon
