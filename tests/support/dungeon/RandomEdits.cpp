#include "tests/support/dungeon/RandomEdits.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/edit/library/Library.h"

namespace kostka::test {
namespace {

using namespace dungeon;

Place somePlace(const Map& map, Random& random)
{
    const std::vector<SectorId> ids = map.sectorsInUse();
    return {ids[size_t(random.below(int(ids.size())))], Direction(random.below(4))};
}

Result<> drawSomething(Map& map, Random& random)
{
    const Cell corner{random.below(6), random.below(6), -random.below(2)};

    std::vector<Cell> cells;
    for (int i = random.between(1, 6); i > 0; --i)
        cells.push_back({corner.x + i / 2, corner.y + i % 2, corner.layer});
    return drawSectors(map, cells).map([](const auto& /*ids*/) {});
}

Result<> arrangeSomething(Adventure& adventure, Random& random)
{
    const Map map = adventure.maps.first();
    std::vector<SectorId> room = roomOf(map, somePlace(map, random).sector);
    room.resize(std::min(room.size(), size_t(random.between(1, 6))));
    std::ranges::sort(room);

    Motion motion = turnInPlace(map, room, random.below(4));
    motion.shift = {random.between(-6, 6), random.between(-6, 6), random.between(-1, 1)};

    switch (random.below(3)) {
    case 0: return moveSectors(adventure, {}, room, motion);
    case 1:
        return pasteSectors(adventure, {}, {adventure, {}, room}, motion, PasteTarget::SameMap).map([](const auto&) {});
    default: eraseSectors(adventure, {}, room); return {};
    }
}

Result<> programSomething(Adventure& adventure, Random& random)
{
    Map& map = adventure.maps.first();
    const Place place = somePlace(map, random);
    const Place other = somePlace(map, random);
    const int lines = int(map.side(place).program.size());
    const std::vector<Multiaction> palette = multiactionPalette();

    if (random.below(4) == 0) {
        const Recipe& recipe = recipes()[size_t(random.below(int(recipes().size())))];
        return recipe.build(
            adventure, {},
            std::span<const Place>(std::array{place, other}).first(std::min<size_t>(2, recipe.mostPicks)));
    }

    if (lines == 0 || random.below(2) == 0) {
        addBlankLine(map, place, palette[size_t(random.below(int(palette.size())))]);
    } else if (random.below(2) == 0) {
        const LineId from(random.below(lines));
        moveLine(map.edit(place).program, from, LineId(random.below(lines)));
    } else {
        pasteProgram(adventure, {}, std::array{other}, {adventure, {}, place}, PasteTarget::SameMap);
    }
    return {};
}

} // namespace

Result<> editAtRandom(Adventure& adventure, Random& random)
{
    Map& map = adventure.maps.first();
    if (map.sectorsInUse().size() < 6)
        return drawSomething(map, random);

    const Place place = somePlace(map, random);
    const Place other = somePlace(map, random);

    switch (random.below(20)) {
    case 0:
    case 1: return drawSomething(map, random);
    case 2: return placeDoor(map, place);
    case 3: return placeSecretDoor(map, place);
    case 4: return placeLever(map, place);
    case 5: return wire(map, place, other);
    case 6: return toggleWall(map, place);
    case 7:
        return placeStairs(map, place, random.below(2) == 0 ? StairDirection::Up : StairDirection::Down).map([](Place) {
        });
    case 8: return placeNiche(map, place);
    case 9: placePit(map, place.sector); return {};
    case 10: redirectExit(map, place, other.sector); return {};
    case 11: clearSide(map, place); return {};
    case 12: placeItem(map, place, addItemKind(adventure, newItemKind())); return {};
    case 13: placeMonster(map, place, addMonsterKind(adventure, newMonsterKind())); return {};
    case 14:
    case 15:
    case 16: return arrangeSomething(adventure, random);
    default: return programSomething(adventure, random);
    }
}

} // namespace kostka::test
