#include "tests/fuzz/SkeldalTarget.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/support/dungeon/SkeldalBytes.h"
#include "tests/support/dungeon/SkeldalRecords.h"

namespace kostka::test {
namespace {

using namespace dungeon;

/// Empty blocks may be left out, and the order may change.
RawBlocks comparableBlocks(const QByteArray& file)
{
    RawBlocks blocks = blocksOf(file);
    blocks.removeIf([](const auto& block) { return block.second.isEmpty(); });
    std::ranges::sort(blocks);
    return blocks;
}

QString faultOfRoundTrip(const SkeldalFiles& files)
{
    const auto imported = readSkeldal(files);
    if (!imported)
        return imported.error().place.isEmpty() ? "A refusal names no place." : "";

    // One item's number can call for thousands of placeholders, and saving them would take all the time there is.
    Adventure adventure = imported->adventure;
    adventure.itemKinds.removeIf([](const ItemKind& kind) { return kind.isPlaceholder; });

    // The codecs decide what a saved dungeon holds. Spelling their JSON out as text would only slow the search.
    const auto reopened = descriptionOf<Adventure>().read(descriptionOf<Adventure>().write(adventure));
    if (!reopened)
        return "The saved dungeon is refused: " + reopened.error().message();
    if (*reopened != adventure)
        return "The dungeon changed by being saved.";

    const SkeldalFiles written = writeSkeldal(*reopened);
    if (comparableBlocks(written.map) != comparableBlocks(files.map))
        return "The map's blocks changed.";
    if (written.items && comparableBlocks(*written.items) != comparableBlocks(*files.items))
        return "The items changed.";
    if (written.enemies && written.enemies != files.enemies)
        return "The monsters changed.";

    const auto again = readSkeldal(written);
    if (!again || writeSkeldal(again->adventure) != written)
        return "A second export differs from the first.";
    return {};
}

/// A small map that has something in every block, and every multiaction.
Adventure furnishedAdventure()
{
    Adventure adventure = blankAdventure();
    adventure.itemKinds = {{.name = "Klíč", .keyNumber = 3}};
    adventure.monsterKinds = {{.id = MonsterKindId(2), .name = "Krysa"}};

    Map& map = adventure.maps.first();
    for (const Multiaction& multiaction : codec::everyKindOf<Multiaction>())
        map.edit(map.start).program.append(Line{multiaction});
    map.texts = {{TextId(0), "RANDOM TRACK1.MUS"}, {TextId(7), "Příliš\nžluťoučký"}};
    map.piles = {{map.start, {{ItemId(0), {ItemId(1)}}}}};
    map.niches = {{map.start, 250, 100, 80, 60, {ItemId(0)}}};
    map.monsters = {{MonsterKindId(2), map.start}};
    map.monsterKinds = adventure.monsterKinds;
    map.monsterSounds = map.leftArches = map.rightArches = {"NAME.EXT"};
    return adventure;
}

} // namespace

QString skeldalFault(const QByteArray& input)
{
    static const QByteArray blankMap = RawMap::corridor(0).file();

    if (isSkeldalMap(input))
        return faultOfRoundTrip({.map = input}) + faultOfRoundTrip({.map = blankMap, .items = input});
    return faultOfRoundTrip({.map = input}) + faultOfRoundTrip({.map = blankMap, .text = input, .enemies = input});
}

QByteArrayList skeldalSeeds()
{
    const SkeldalFiles furnished = writeSkeldal(furnishedAdventure());
    return {furnished.map, *furnished.text, *furnished.items, *furnished.enemies, writeSkeldal(blankAdventure()).map};
}

} // namespace kostka::test
