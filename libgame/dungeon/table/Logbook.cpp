#include "libgame/dungeon/table/Logbook.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Identity.h"

#include <set>

namespace kostka::dungeon {
namespace version1 {
namespace {

constexpr size_t mostLandmarks = 16;

/// A sector's number, x, y and layer.
using Landmark = std::array<int, 4>;

struct OldRoomMonster
{
    Place place;
    int kind = 0;
    int twin = 0;

    static Description<OldRoomMonster> describe()
    {
        return Description<OldRoomMonster>()
            .stored("place", &OldRoomMonster::place, codec::record<Place>())
            .stored("monster", &OldRoomMonster::kind, codec::number(INT16_MIN, INT16_MAX))
            .stored("twin", &OldRoomMonster::twin, codec::number(0, INT32_MAX));
    }
    bool operator==(const OldRoomMonster&) const = default;
};

struct OldTrackedMonster
{
    OldRoomMonster roomMonster;
    int combatant = 0;
    QString source;

    static Description<OldTrackedMonster> describe()
    {
        return Description<OldTrackedMonster>()
            .stored("dweller", &OldTrackedMonster::roomMonster, codec::record<OldRoomMonster>())
            .stored("combatant", &OldTrackedMonster::combatant, codec::number(0, INT32_MAX))
            .stored("source", &OldTrackedMonster::source, codec::words());
    }
    bool operator==(const OldTrackedMonster&) const = default;
};

struct OldMapProgress
{
    QList<Landmark> landmarks;
    QString file;
    QList<Landmark> seen;
    QList<Place> revealed;
    QList<OldRoomMonster> dead;
    QList<OldTrackedMonster> engagements;

    static Description<OldMapProgress> describe()
    {
        const auto landmark = codec::array<4>(codec::number(-Cell::farthest, UINT16_MAX));
        return Description<OldMapProgress>()
            .stored("landmarks", &OldMapProgress::landmarks, codec::list(landmark, 0, mostLandmarks))
            .stored("file", &OldMapProgress::file, codec::words())
            .stored("seen", &OldMapProgress::seen, codec::list(landmark))
            .stored("revealed", &OldMapProgress::revealed, codec::list(codec::record<Place>()))
            .stored("dead", &OldMapProgress::dead, codec::list(codec::record<OldRoomMonster>()))
            .stored("engagements", &OldMapProgress::engagements, codec::list(codec::record<OldTrackedMonster>()));
    }
    bool operator==(const OldMapProgress&) const = default;
};

struct OldExpedition
{
    QList<OldMapProgress> visitedMaps;
    SectorId party;

    static Description<OldExpedition> describe()
    {
        return Description<OldExpedition>()
            .stored("trails", &OldExpedition::visitedMaps, codec::list(codec::record<OldMapProgress>()))
            .stored("party", &OldExpedition::party, sectorCodec());
    }
    bool operator==(const OldExpedition&) const = default;
};

struct Logbook
{
    QList<OldExpedition> expeditions;

    static Description<Logbook> describe()
    {
        return Description<Logbook>().stored("expeditions", &Logbook::expeditions,
                                             codec::list(codec::record<OldExpedition>()));
    }
};

enum class Fit { None, Likely, Exact };

bool standsIn(const Map& map, const Landmark& mark)
{
    return map.has(SectorId(mark[0])) && map.sector(SectorId(mark[0])).cell == Cell{mark[1], mark[2], mark[3]};
}

qsizetype standingIn(const Map& map, const QList<Landmark>& marks)
{
    return std::ranges::count_if(marks, [&](const Landmark& mark) { return standsIn(map, mark); });
}

/// The map in which more than half of the stored landmarks still stand.
std::optional<MapId> mapOf(const Adventure& adventure, const OldMapProgress& progress)
{
    std::optional<MapId> best;
    std::pair<qsizetype, bool> bestLikeness;
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        const std::pair likeness(standingIn(adventure.map(id), progress.landmarks),
                                 adventure.map(id).file == progress.file);
        if (2 * likeness.first > progress.landmarks.size() && likeness > bestLikeness) {
            best = id;
            bestLikeness = likeness;
        }
    }
    return best;
}

Fit fitOf(const OldExpedition& expedition, const Adventure& adventure)
{
    // A map of one or two sectors fits any dungeon. So either a map with the full number of landmarks must be
    // unchanged, or the maps that fit must hold more than a third of all landmarks.
    qsizetype lead = 0;
    for (const OldMapProgress& progress : expedition.visitedMaps) {
        const auto id = mapOf(adventure, progress);
        if (id && standingIn(adventure.map(*id), progress.landmarks) == qsizetype(mostLandmarks) &&
            standingIn(adventure.map(*id), progress.seen) == progress.seen.size() &&
            adventure.map(*id).file == progress.file)
            return Fit::Exact;
        lead += id ? 2 * progress.landmarks.size() : -progress.landmarks.size();
    }
    return lead > 0 ? Fit::Likely : Fit::None;
}

/// Empty if the monster is no longer there.
std::optional<RoomMonster> migrated(const OldRoomMonster& old, const Map& map)
{
    // Twins were counted for each facing, and now for the whole sector.
    RoomMonster roomMonster{.kind = MonsterKindId(old.kind)};
    int facingAlike = 0;
    for (const PlacedMonster& monster : map.monsters) {
        if (monster.place.sector != old.place.sector || monster.kind != roomMonster.kind || !map.has(old.place.sector))
            continue;
        if (monster.place == old.place && facingAlike++ == old.twin) {
            roomMonster.sector = SectorMark::of(map, old.place.sector);
            return roomMonster;
        }
        ++roomMonster.twin;
    }
    return std::nullopt;
}

MapProgress migrated(const OldMapProgress& old, const Adventure& adventure, MapId id)
{
    const Map& map = adventure.map(id);
    MapProgress progress{.map = serialOf(adventure, id)};

    std::set<SectorMark> seen;
    for (const Landmark& mark : old.seen) {
        if (standsIn(map, mark))
            seen.insert(SectorMark::of(map, SectorId(mark[0])));
    }
    progress.seen = {seen.begin(), seen.end()};

    for (const Place side : old.revealed) {
        if (map.has(side.sector))
            progress.revealed << SideMark::of(map, side);
    }
    for (const OldRoomMonster& each : old.dead) {
        if (const auto roomMonster = migrated(each, map))
            progress.dead << *roomMonster;
    }
    for (const OldTrackedMonster& each : old.engagements) {
        if (const auto roomMonster = migrated(each.roomMonster, map))
            progress.engagements.append({*roomMonster, combat::CombatantId(each.combatant), each.source});
    }
    return progress;
}

Expedition migrated(const OldExpedition& old, const Adventure& adventure)
{
    Expedition expedition{identityOf(adventure)};
    for (const OldMapProgress& progress : old.visitedMaps) {
        const auto id = mapOf(adventure, progress);
        if (!id || std::ranges::count(expedition.visitedMaps, serialOf(adventure, *id), &MapProgress::map) > 0)
            continue;

        expedition.visitedMaps << migrated(progress, adventure, *id);
        if (&progress == old.visitedMaps.data() && adventure.map(*id).has(old.party))
            expedition.party = SectorMark::of(adventure.map(*id), old.party);
    }
    return expedition;
}

} // namespace
} // namespace version1

Result<std::optional<LogbookMatch>> findInLogbook(const QJsonObject& logbook, const Adventure& adventure,
                                                  const QList<int>& claimed)
{
    using namespace version1;

    return descriptionOf<Logbook>().read(logbook).map([&](const Logbook& book) -> std::optional<LogbookMatch> {
        for (const version1::Fit wanted : {version1::Fit::Exact, version1::Fit::Likely}) {
            for (int index = 0; index < book.expeditions.size(); ++index) {
                if ((wanted == version1::Fit::Exact || !claimed.contains(index)) &&
                    fitOf(book.expeditions[index], adventure) == wanted)
                    return LogbookMatch{index, migrated(book.expeditions[index], adventure)};
            }
        }
        return std::nullopt;
    });
}

} // namespace kostka::dungeon
