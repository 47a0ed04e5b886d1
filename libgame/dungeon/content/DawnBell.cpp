#include "libgame/dungeon/content/DawnBell.h"

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/media/Sounds.h"

namespace kostka::dungeon {

Adventure ownAdventure()
{
    using namespace content;
    using enum Direction;

    Adventure adventure{.maps = {newMap(), newMap(), newMap()}};
    addParty(adventure);
    adventure.scripts << spell::sunbeam() << spell::healingDraught() << spell::hex() << spell::gust()
                      << spell::deepFrost();
    adventure.scripts << dialogue::tobias() << dialogue::agnes() << dialogue::night() << dialogue::bell();

    // Only dialogues hand these out.
    enlist(adventure, item::weddingRing());
    enlist(adventure, item::amulet());

    const auto [ground, cellars] = buildAbbey(adventure, MapId(0));
    const Site crypt = buildCrypt(adventure, MapId(1));
    const Site tower = buildTower(adventure, MapId(2));

    cellars.lead(cellars.at('q', South), crypt, crypt.at('S', South));
    crypt.lead(crypt.at('S', North), cellars, cellars.at('q', North));
    crypt.lead(crypt.at('h', East), ground, ground.at('R', South));
    ground.lead(ground.at('t', North), tower, tower.at('S', North));
    tower.lead(tower.at('S', South), ground, ground.at('t', South));

    setText(adventure.edit(MapId(0)), playlistText, "FIRST cloister depths");
    setText(adventure.edit(MapId(1)), playlistText, "FIRST crypt depths");
    setText(adventure.edit(MapId(2)), playlistText, "FIRST belfry crypt");
    return adventure;
}

} // namespace kostka::dungeon
