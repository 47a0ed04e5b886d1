#include "libgame/dungeon/play/state/Outlook.h"

#include "libgame/dungeon/media/Looks.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

Text wordsForSide(const Map& map, Place place)
{
    const Side& side = map.side(place);

    Text words = translate("Dungeon", "passage", "what a side is");
    if (side.isDoor() && !side.isSecret())
        words = side.flags.testFlag(SideFlag::BlocksParty) ? translate("Dungeon", "shut door")
                                                           : translate("Dungeon", "open door");
    else if (side.showsPrimary() || !map.exitOf(place))
        words = translate("Dungeon", "wall", "what a side is");

    if (!side.showsSecondary())
        return words;
    return Text::verbatim("%1 (%2)").arg(words).arg(
        pictureTitle(pictureName(map, domain::wallPicture, side.secondary)));
}

Text outlookOf(const World& world)
{
    const Map& map = world.map();
    const Place party = world.party;
    const auto side = [&](int quarters) {
        return wordsForSide(map, {party.sector, turned(party.direction, quarters)});
    };

    QList<Text> sentences{translate("Dungeon", "Facing %1. Ahead: %2. Left: %3. Right: %4.")
                              .arg(nameOf(party.direction))
                              .arg(side(0))
                              .arg(side(-1))
                              .arg(side(1))};

    const bool isClear = !map.side(party).showsPrimary() ||
                         (map.side(party).isDoor() && !map.side(party).flags.testFlag(SideFlag::BlocksParty));
    for (const Monster& monster : world.here().monsters) {
        if (isClear && monster.place.sector == map.exitOf(party))
            sentences << translate("Dungeon", "In the way: %1.").arg(nameOf(world, monster.id));
    }

    QList<Text> items;
    for (const Reachable& each : withinReach(world))
        items << nameOf(world, each.item);
    if (!items.isEmpty())
        sentences << translate("Dungeon", "Within reach: %1.").arg(joined(items, ", "));
    return joined(sentences, " ");
}

} // namespace kostka::dungeon
