#pragma once

#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Site.h"
#include "libgame/dungeon/edit/Floors.h"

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
    const content::Site site(adventure, MapId(), plan);
    site.map().start = site.at('S', East);
    placeDoor(site.map(), site.at('d', East));
    site.post(site.at('g', West), content::creature::goblin());
    site.post(site.at('G', West), content::creature::goblin());

    if (hasSecrets) {
        site.note('S', "The steward lies.");
        placeSecretDoor(site.map(), site.at('s', South));
        setSectorType(site.map(), site.at('p'), SectorType::PlateUp);
        site.put('s', {content::item::cellarKey()});
        site.post(site.at('w', North), content::creature::spider());
    }
    return adventure;
}

} // namespace kostka::test
