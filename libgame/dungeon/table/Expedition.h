#pragma once

#include "libgame/combat/Combatant.h"
#include "libgame/dungeon/model/Map.h"

/// What happens to a dungeon at the table. It is kept apart from the map, which may be edited meanwhile,
/// so it names nothing by its place on the plan or by a direction.
namespace kostka::dungeon {

/// A sector, told from any that has its number before or after it.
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
struct Passage
{
    SectorMark from;
    SectorMark to; ///< nowhere if the side has no exit

    static Passage of(const Map& map, Place side);

    static Description<Passage> describe();
    auto operator<=>(const Passage&) const = default;
};

/// One of a map's monsters.
struct Dweller
{
    SectorMark sector;
    MonsterKindId kind;
    int twin = 0; ///< tells apart those that differ in nothing else

    static Description<Dweller> describe();
    auto operator<=>(const Dweller&) const = default;
};

/// A monster that was sent to the combat tracker.
struct Engagement
{
    Dweller dweller;
    combat::CombatantId combatant;
    QString source; ///< of its stat block there; the number alone means someone else in another fight

    static Description<Engagement> describe();
    bool operator==(const Engagement&) const = default;
};

/// What the party has done in one map.
struct Trail
{
    int map = 0; ///< its serial

    QList<SectorMark> seen; ///< sorted
    QList<Passage> revealed;
    QList<Dweller> dead;
    QList<Engagement> engagements;

    bool hasSeen(const Map& in, SectorId id) const;
    bool hasRevealed(const Map& in, Place secret) const { return revealed.contains(Passage::of(in, secret)); }

    static Description<Trail> describe();
    bool operator==(const Trail&) const = default;
};

struct Expedition
{
    QUuid dungeon;       ///< its identity
    QList<Trail> trails; ///< the party is in the map of the first
    SectorMark party;

    /// Such as "12 sectors seen, 3 monsters dead".
    Text summary() const;

    static Description<Expedition> describe();
    bool operator==(const Expedition&) const = default;
};

/// An empty one if nothing has happened in that map.
Trail trailIn(const Adventure& adventure, const Expedition& expedition, MapId map);

/// Adds one if need be. Returns its index.
qsizetype openTrail(const Adventure& adventure, Expedition& expedition, MapId map);

} // namespace kostka::dungeon
