#include "libgame/dungeon/edit/Copying.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/ReferenceCopier.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Naming.h"

#include <map>

namespace kostka::dungeon {
namespace {

/// Copies the piles, niches or monsters that lie in the copied sectors.
template <class Record>
void copyAlong(const QList<Record>& from, QList<Record>& to, Place Record::* place, ReferenceCopier& copier,
               const std::map<SectorId, SectorId>& copies)
{
    for (Record record : from) {
        if (const auto copy = copies.find((record.*place).sector); copy != copies.end()) {
            (record.*place).sector = copy->second;
            copier.bringKinds(record);
            to.append(record);
        }
    }
}

} // namespace

Result<std::vector<SectorId>> pasteSectors(Adventure& adventure, MapId mapId, const CopiedSectors& copied,
                                           const Motion& motion, PasteTarget pasteTarget)
{
    const Map& from = copied.source.map(copied.map);
    Adventure changed = adventure;
    Map& map = changed.edit(mapId);

    const auto ids = reserveSectors(map, copied.sectors.size());
    if (!ids)
        return ids;

    std::map<SectorId, SectorId> copies;
    for (size_t i = 0; i < ids->size(); ++i)
        copies[copied.sectors[i]] = (*ids)[i];

    const auto copyOf = [&](SectorId id) {
        if (const auto copy = copies.find(id); copy != copies.end())
            return copy->second;
        return pasteTarget == PasteTarget::SameMap && adventure.map(mapId).has(id) ? id : nowhere;
    };

    // Cut the links to uncopied neighbours in the source map, where it is still known which exits led to neighbours.
    Map loose = from;
    ReferenceCopier copier(copied.source, copied.map, changed, mapId);
    for (const auto& [original, copy] : copies) {
        for (const Direction direction : allDirections) {
            const auto beyond = from.exitOf({original, direction});
            if (beyond && !copies.contains(*beyond) &&
                (isOrdinaryExit(from, {original, direction}) || copyOf(*beyond) == nowhere))
                redirectExit(loose, {original, direction}, nowhere);
        }

        Sector sector = loose.sector(original);
        renumberSectors(sector, copyOf);
        copier.bring(sector);
        map.edit(copy) = sector;
    }

    dropTakenPlaceNames(map, *ids, adventure);
    copyAlong(from.piles, map.piles, &Pile::corner, copier, copies);
    copyAlong(from.niches, map.niches, &Niche::side, copier, copies);
    copyAlong(from.monsters, map.monsters, &PlacedMonster::place, copier, copies);

    if (const auto fits = checkSizeOfAssets(changed); !fits)
        return fail(fits.error());

    return moveSectors(changed, mapId, *ids, motion, SharedWalls::Open).map([&] {
        adventure = changed;
        return *ids;
    });
}

void pasteProgram(Adventure& adventure, MapId map, std::span<const Place> sides, const CopiedProgram& copied,
                  PasteTarget pasteTarget)
{
    Program lines = copied.source.map(copied.map).side(copied.side).program;
    ReferenceCopier(copied.source, copied.map, adventure, map).bring(lines);

    for (const Place side : sides) {
        Program added = lines;
        for (Line& line : added) {
            const bool aimsAtItself = placeIn(line) && *placeIn(line) == copied.side;
            if (pasteTarget == PasteTarget::Elsewhere)
                descriptionOf<Line>().renumber(line, {domain::sector, [](int /*id*/) { return nowhere.value; }});
            if (aimsAtItself)
                *placeIn(line) = side;
        }
        appendLines(adventure.edit(map).edit(side).program, added);
    }
}

MapId addMaps(Adventure& adventure, const Adventure& other)
{
    const MapId first(int(adventure.maps.size()));

    // Rename the maps within their own adventure first, so that the links between them follow.
    Adventure source = other;
    for (MapId id; id.value < source.maps.size(); ++id.value) {
        Adventure both{.maps = adventure.maps + source.maps};
        if (const QString file = source.map(id).file; file.isEmpty() || adventure.mapCalled(file))
            renameMapFile(source, id, freeMapFile(both));
    }

    for (MapId from; from.value < source.maps.size(); ++from.value) {
        const MapId to(int(adventure.maps.size()));
        Map map = source.map(from);
        adventure.maps.append(map);

        ReferenceCopier copier(source, from, adventure, to);
        copier.bringTranslationsOf(map);
        for (MonsterKind& kind : map.monsterKinds)
            kind = copier.withItemsBrought(kind);
        adventure.edit(to).monsterKinds = map.monsterKinds;

        const auto bringEach = [&](auto& records) {
            for (auto& record : records)
                copier.bringKinds(record);
        };
        bringEach(map.piles);
        bringEach(map.niches);
        bringEach(map.monsters);
        changeLines(map, [&](Line& line) { copier.bringKinds(line); });
        for (const Asset& asset : std::as_const(source.assets))
            copier.asset(asset.name);
        adventure.edit(to) = map;
    }

    // Unused scripts are copied too: one may set a variable that another reads.
    ReferenceCopier copier(source, MapId(), adventure, first);
    for (const Script& script : std::as_const(source.scripts))
        copier.script(script.kind, script.id);
    for (const Shop& shop : std::as_const(source.shops))
        copier.shop(shop.id);
    for (const Book& book : std::as_const(source.books))
        copier.book(book.id);
    for (const Quest& quest : std::as_const(source.quests))
        copier.quest(quest.id);
    for (const HeroKind& hero : std::as_const(source.companions))
        copier.companion(hero);
    return first;
}

} // namespace kostka::dungeon
