#include "libgame/dungeon/table/Expedition.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/model/Identity.h"

#include <set>

namespace kostka::dungeon {
namespace {

/// Written as [sector, generation], since there may be thousands.
Codec<SectorMark> sectorMarkCodec()
{
    using Numbers = std::array<int, 2>;
    return codec::storedAs<SectorMark>(
        codec::array<2>(codec::number(0, INT32_MAX)),
        [](const SectorMark& mark) { return Numbers{mark.id.value, mark.generation}; },
        [](const Numbers& numbers) { return SectorMark{SectorId(numbers[0]), numbers[1]}; });
}

Codec<QList<SectorMark>> sortedMarksCodec()
{
    return codec::storedAs<QList<SectorMark>>(codec::list(sectorMarkCodec()), std::identity(),
                                              [](QList<SectorMark> marks) {
                                                  std::ranges::sort(marks);
                                                  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
                                                  return marks;
                                              });
}

/// The size of the list if there is none.
qsizetype indexOfProgress(const Adventure& adventure, const Expedition& expedition, MapId map)
{
    return std::ranges::find(expedition.visitedMaps, serialOf(adventure, map), &MapProgress::map) -
           expedition.visitedMaps.begin();
}

} // namespace

SideMark SideMark::of(const Map& map, Place side)
{
    const auto beyond = map.exitOf(side);
    return {SectorMark::of(map, side.sector), beyond ? SectorMark::of(map, *beyond) : SectorMark()};
}

Description<SideMark> SideMark::describe()
{
    return Description<SideMark>()
        .stored("from", &SideMark::from, sectorMarkCodec())
        .stored("to", &SideMark::to, sectorMarkCodec());
}

Description<RoomMonster> RoomMonster::describe()
{
    return Description<RoomMonster>()
        .stored("sector", &RoomMonster::sector, sectorMarkCodec())
        .stored("monster", &RoomMonster::kind,
                codec::reference<MonsterKindId>(domain::monsterKind, INT16_MIN, INT16_MAX))
        .stored("twin", &RoomMonster::twin, codec::number(0, INT32_MAX));
}

Description<TrackedMonster> TrackedMonster::describe()
{
    return Description<TrackedMonster>()
        .stored("dweller", &TrackedMonster::roomMonster, codec::record<RoomMonster>())
        .stored("combatant", &TrackedMonster::combatant,
                codec::reference<combat::CombatantId>("combatant", 0, INT32_MAX))
        .stored("source", &TrackedMonster::source, codec::words());
}

Description<RoomRewording> RoomRewording::describe()
{
    return Description<RoomRewording>()
        .stored("sector", &RoomRewording::sector, sectorMarkCodec())
        .stored("number", &RoomRewording::number, codec::optional(codec::words()))
        .stored("name", &RoomRewording::name, codec::optional(codec::words()))
        .stored("notes", &RoomRewording::notes, codec::optional(codec::words()));
}

Description<MapAdditions> MapAdditions::describe()
{
    return Description<MapAdditions>()
        .stored("sector", &MapAdditions::sector, sectorMarkCodec())
        .stored("square", &MapAdditions::square, combat::squareCodec())
        .stored("drawn", &MapAdditions::drawn, codec::record<combat::BattleMap>())
        .stored("erased", &MapAdditions::erased, codec::record<combat::BattleMap>());
}

bool MapProgress::hasSeen(const Map& in, SectorId id) const
{
    return in.has(id) && std::ranges::binary_search(seen, SectorMark::of(in, id));
}

Description<MapProgress> MapProgress::describe()
{
    return Description<MapProgress>()
        .stored("map", &MapProgress::map, codec::number(0, INT32_MAX))
        .stored("seen", &MapProgress::seen, sortedMarksCodec())
        .stored("revealed", &MapProgress::revealed, codec::list(codec::record<SideMark>()))
        .stored("opened", &MapProgress::opened, codec::list(codec::record<SideMark>()))
        .stored("shut", &MapProgress::shut, codec::list(codec::record<SideMark>()))
        .stored("found_traps", &MapProgress::foundTraps, sortedMarksCodec())
        .stored("rooms", &MapProgress::rewordings, codec::list(codec::record<RoomRewording>()))
        .stored("additions", &MapProgress::additions, codec::list(codec::record<MapAdditions>()))
        .stored("dead", &MapProgress::dead, codec::list(codec::record<RoomMonster>()))
        .stored("engagements", &MapProgress::engagements, codec::list(codec::record<TrackedMonster>()));
}

Text Expedition::summary() const
{
    qsizetype seen = 0;
    qsizetype dead = 0;
    for (const MapProgress& progress : visitedMaps) {
        seen += progress.seen.size();
        dead += progress.dead.size();
    }
    return joined({translate("DungeonTable", "%n sector(s) seen", nullptr, int(seen)),
                   translate("DungeonTable", "%n monster(s) dead", nullptr, int(dead))},
                  ", ");
}

Description<Expedition> Expedition::describe()
{
    return Description<Expedition>()
        .stored("dungeon", &Expedition::dungeon, codec::uuid())
        .stored("id", &Expedition::id, codec::uuid())
        .stored("trails", &Expedition::visitedMaps, codec::list(codec::record<MapProgress>()))
        .stored("party", &Expedition::party, sectorMarkCodec());
}

MapProgress progressIn(const Adventure& adventure, const Expedition& expedition, MapId map)
{
    return expedition.visitedMaps.value(indexOfProgress(adventure, expedition, map));
}

MapProgress& editProgress(const Adventure& adventure, Expedition& expedition, MapId map)
{
    const qsizetype index = indexOfProgress(adventure, expedition, map);
    if (index == expedition.visitedMaps.size())
        expedition.visitedMaps.append(MapProgress{.map = serialOf(adventure, map)});
    return expedition.visitedMaps[index];
}

Expedition newExpedition(const Adventure& adventure)
{
    Expedition expedition{identityOf(adventure)};
    if (const Map first = adventure.maps.value(0); first.has(first.start.sector))
        putParty(adventure, expedition, {MapId(), first.start.sector});
    return expedition;
}

std::optional<Location> whereIsParty(const Adventure& adventure, const Expedition& expedition)
{
    const auto map = mapWithSerial(adventure, expedition.visitedMaps.value(0).map);
    if (!map || !expedition.party.isIn(adventure.map(*map)))
        return std::nullopt;
    return Location{*map, expedition.party.id};
}

void putParty(const Adventure& adventure, Expedition& expedition, const Location& to)
{
    editProgress(adventure, expedition, to.map);
    expedition.visitedMaps.move(indexOfProgress(adventure, expedition, to.map), 0);
    expedition.party = SectorMark::of(adventure.map(to.map), to.sector);
}

void markSectors(QList<SectorMark>& marks, const Map& map, const std::vector<SectorId>& sectors, bool areIn)
{
    if (sectors.empty())
        return;

    std::set<SectorMark> changed;
    for (const SectorId id : sectors)
        changed.insert(SectorMark::of(map, id));

    QList<SectorMark> after;
    if (areIn)
        std::ranges::set_union(std::as_const(marks), changed, std::back_inserter(after));
    else
        std::ranges::set_difference(std::as_const(marks), changed, std::back_inserter(after));

    // A list that stays as it was is shared with the undo history.
    if (after.size() != marks.size())
        marks = after;
}

void markDoor(QList<SideMark>& marks, const Map& map, Place door, bool isIn)
{
    for (const Place side : bothSides(map, door)) {
        if (const SideMark mark = SideMark::of(map, side); !isIn)
            marks.removeAll(mark);
        else if (!marks.contains(mark))
            marks << mark;
    }
}

} // namespace kostka::dungeon
