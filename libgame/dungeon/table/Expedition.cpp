#include "libgame/dungeon/table/Expedition.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Identity.h"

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
        .stored("trails", &Expedition::visitedMaps, codec::list(codec::record<MapProgress>()))
        .stored("party", &Expedition::party, sectorMarkCodec());
}

MapProgress progressIn(const Adventure& adventure, const Expedition& expedition, MapId map)
{
    return expedition.visitedMaps.value(indexOfProgress(adventure, expedition, map));
}

qsizetype ensureProgress(const Adventure& adventure, Expedition& expedition, MapId map)
{
    const qsizetype index = indexOfProgress(adventure, expedition, map);
    if (index == expedition.visitedMaps.size())
        expedition.visitedMaps.append(MapProgress{.map = serialOf(adventure, map)});
    return index;
}

} // namespace kostka::dungeon
