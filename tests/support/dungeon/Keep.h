#pragma once

#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Floors.h"
#include "tests/support/dungeon/Site.h"

namespace kostka::test {

/// A hall with the start, a corridor, and a guardroom with two goblins behind a door.
/// With secrets, it also has a note, a plate, a vault behind a secret door, and a lair that nobody has seen.
inline dungeon::Adventure keep(bool hasSecrets)
{
    using namespace dungeon;
    using enum Direction;

    QStringList plan{"S.  .g", "..pd..", "s.  .G"};
    if (hasSecrets)
        plan << "v" << "w";

    Adventure adventure{.maps = {newMap()}};
    const Site site(adventure, MapId(), plan);
    site.map().start = site.at('S', East);
    placeDoor(site.map(), site.at('d', East));
    placeMonster(site.map(), site.at('g', West), addStarterMonster(adventure, "Goblin"));
    placeMonster(site.map(), site.at('G', West), addStarterMonster(adventure, "Goblin"));
    adventure.monsterKinds.last().money = 0;

    if (hasSecrets) {
        site.map().edit(site.at('S')).note = "The steward lies.";
        placeSecretDoor(site.map(), site.at('s', South));
        setSectorType(site.map(), site.at('p'), SectorType::PlateUp);
        placeItem(site.map(), site.at('s', North), addStarterItem(adventure, "Iron key"));
        placeMonster(site.map(), site.at('w', North), addStarterMonster(adventure, "Giant spider"));
    }
    return adventure;
}

} // namespace kostka::test
