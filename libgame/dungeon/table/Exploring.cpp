#include "libgame/dungeon/table/Exploring.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/Rooms.h"

#include <set>

namespace kostka::dungeon {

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
    expedition.visitedMaps.move(ensureProgress(adventure, expedition, to.map), 0);
    expedition.party = SectorMark::of(adventure.map(to.map), to.sector);
    setSeen(adventure, expedition, to.map, inViewFrom(adventure.map(to.map), to.sector), true);
}

void walkParty(const Adventure& adventure, Expedition& expedition, const Location& to)
{
    const Map& map = adventure.map(to.map);

    if (const auto from = whereIsParty(adventure, expedition); from && from->map == to.map) {
        std::vector<SectorId> passed;
        for (const SectorId step : openWayBetween(map, from->sector, to.sector))
            std::ranges::copy(inViewFrom(map, step), std::back_inserter(passed));
        setSeen(adventure, expedition, to.map, passed, true);
    }
    putParty(adventure, expedition, to);
}

Result<> stepParty(const Adventure& adventure, Expedition& expedition, Direction direction)
{
    const auto from = whereIsParty(adventure, expedition);
    if (!from)
        return fail(translate("DungeonTable", "The party is nowhere. Double-click a sector to put it there."));

    const Map& map = adventure.map(from->map);
    const Place side{from->sector, direction};
    const Partition partition = partitionAt(map, side);

    if (partition == Partition::Secret && !expedition.visitedMaps.constFirst().hasRevealed(map, side))
        return fail(translate("DungeonTable", "The party has not found this secret door. Reveal it first."));
    if (partition == Partition::Window || !map.exitOf(side))
        return fail(translate("DungeonTable", "There is no way through."));

    putParty(adventure, expedition, {from->map, *map.exitOf(side)});
    return {};
}

void setSeen(const Adventure& adventure, Expedition& expedition, MapId map, const std::vector<SectorId>& sectors,
             bool isSeen)
{
    std::set<SectorMark> marks;
    for (const SectorId id : sectors)
        marks.insert(SectorMark::of(adventure.map(map), id));

    const qsizetype index = ensureProgress(adventure, expedition, map);
    const QList<SectorMark> before = expedition.visitedMaps.at(index).seen;

    QList<SectorMark> after;
    if (isSeen)
        std::ranges::set_union(before, marks, std::back_inserter(after));
    else
        std::ranges::set_difference(before, marks, std::back_inserter(after));

    // A list that stays as it was is shared with the undo history.
    if (after.size() != before.size())
        expedition.visitedMaps[index].seen = after;
}

void setRevealed(const Adventure& adventure, Expedition& expedition, MapId map, Place secret, bool isRevealed)
{
    const qsizetype index = ensureProgress(adventure, expedition, map);
    QList<SideMark>& revealed = expedition.visitedMaps[index].revealed;

    for (const Place side : bothSides(adventure.map(map), secret)) {
        const SideMark passage = SideMark::of(adventure.map(map), side);
        revealed.removeAll(passage);
        if (isRevealed)
            revealed.append(passage);
    }
}

} // namespace kostka::dungeon
