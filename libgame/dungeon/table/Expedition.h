#pragma once

#include "libgame/combat/Combatant.h"
#include "libgame/core/FileFormat.h"
#include "libgame/dungeon/model/Map.h"

/// What happens to a dungeon at the table. It is kept apart from the map, which may be edited meanwhile.
namespace kostka::dungeon {

inline constexpr FileFormat expeditionFormat{"kostka-expedition", 1, "kexpedition"};

/// A sector with its place on the plan, so that one that later gets its number is not taken for it.
struct Landmark
{
    SectorId sector;
    Cell cell;

    auto operator<=>(const Landmark&) const = default;
};

/// One of a map's monsters.
struct Dweller
{
    Place place;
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
    QList<Landmark> landmarks; ///< a few of the map's sectors, by which it is known whatever it is called
    QString file;              ///< decides between maps that are drawn alike

    QList<Landmark> seen; ///< sorted
    QList<Place> revealed;
    QList<Dweller> dead;
    QList<Engagement> engagements;

    bool hasSeen(const Map& map, SectorId id) const;

    static Description<Trail> describe();
    bool operator==(const Trail&) const = default;
};

struct Expedition
{
    QList<Trail> trails; ///< the party is in the map of the first
    SectorId party;

    static Description<Expedition> describe();
    bool operator==(const Expedition&) const = default;
};

/// Expeditions into any number of dungeons, the latest first.
struct Logbook
{
    QList<Expedition> expeditions;

    static Description<Logbook> describe();
    bool operator==(const Logbook&) const = default;
};

/// The map in which more than half of the trail's landmarks still stand.
std::optional<MapId> mapOf(const Adventure& adventure, const Trail& trail);
bool leadsInto(const Expedition& expedition, const Adventure& adventure);

/// An empty one if nothing has happened in that map.
Trail trailIn(const Adventure& adventure, const Expedition& expedition, MapId map);

/// Adds one if need be, and renews its landmarks. Returns its index.
qsizetype openTrail(const Adventure& adventure, Expedition& expedition, MapId map);

/// Puts it first, in place of any other into that dungeon.
void enterInLogbook(Logbook& logbook, const Adventure& adventure, const Expedition& expedition);

QByteArray writeLogbook(const Logbook& logbook);
Result<Logbook> readLogbook(const QByteArray& bytes);

} // namespace kostka::dungeon
