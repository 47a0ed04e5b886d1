#include "libgame/dungeon/content/Examples.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/edit/Floors.h"

namespace kostka::dungeon::content::example {

using enum Direction;

Adventure leverAndDoor()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Lever and door"),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "The door opens by touch. The gate behind it does not: try the lever on the left."),
        QT_TRANSLATE_NOOP("DungeonContent", "Made with the tools Door, Lever and Wire. The wire is the action of the "
                                            "lever's side. A wired door no longer opens by touch.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"Sd.g>"});
    placeDoor(site.map(), site.at('d', East));
    placeDoor(site.map(), site.at('g', East), Look::Gate);
    site.lever(site.at('g', North), site.at('g', East));
    return adventure;
}

Adventure secrets()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Secret door and illusion"),
        QT_TRANSLATE_NOOP("DungeonContent", "Touch the wall ahead. Then walk straight through the next one."),
        QT_TRANSLATE_NOOP("DungeonContent", "A secret door is a wall whose action hides it. An illusion is a passage "
                                            "that shows a wall but does not block the party.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S.i>"}, {Look::Brick, Look::Planks, Look::Beams});
    placeSecretDoor(site.map(), site.at('S', East));
    site.illusion(site.at('i', East));
    return adventure;
}

Adventure plate()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Pressure plate"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The gate is open only while the plate is pressed. Take the stone, and put it down on the plate."),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "A plate sends its action whenever it goes down or comes up. Heroes, monsters and items all weigh on it.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"SP.g>"});
    site.put('S', {item::stone()});
    site.plate('P', site.at('g', East));
    return adventure;
}

Adventure pitAndStairs()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Pit and stairs"),
        QT_TRANSLATE_NOOP("DungeonContent", "Jump into the pit, if you dare. Stairs lead back up."),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Pits and stairs are types of sector, with a target on another layer. Page Down shows the layer below.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S^H", "D"});
    const Site cave(adventure, MapId(), {"  ^", "  .", ".v."}, {Look::Cave, Look::Earth, Look::Cave}, -1);
    placePit(cave.map(), site.at('H'));
    placeStairs(site.map(), site.at('D', South), StairDirection::Down);
    return adventure;
}

Adventure teleport()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Teleport"),
        QT_TRANSLATE_NOOP("DungeonContent", "Walk into the shimmer. Another one brings you back."),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "A teleport's target is a sector and the way to face there. It carries monsters and thrown things too.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S^T  a", "     >", "     U"});
    site.decorate({5, 0}, {5, 2}, {Look::Ice, Look::Ice, Look::Ice});
    site.teleport('T', site.at('a', South));
    site.teleport('U', site.at('S', East));
    return adventure;
}

Adventure oneWay()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "One-way and endless corridors"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Take three steps and turn round: the way back is gone. Then try the side corridor: it never ends."),
        QT_TRANSLATE_NOOP("DungeonContent", "Made with the tool Redirect an Exit. An exit may lead to any sector, "
                                            "wherever that is drawn, and needs no way back.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S^a b", "    c^d", "    e"});
    redirectExit(site.map(), site.at('a', East), site.at('b'));
    redirectExit(site.map(), site.at('d', East), site.at('c'));
    redirectExit(site.map(), site.at('c', West), site.at('d'));
    redirectExit(site.map(), site.at('e', South), site.at('S'));
    return adventure;
}

Adventure twoMaps()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Two maps"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Walk on into the other map, bring back the stone and leave it here. Each map stays as you left it."),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "A line on the passage goes to another map, which it names by its file name. The Maps button adds maps.")};

    Adventure adventure{.maps = {newMap(), newMap()}};
    const Site here = stage(adventure, lesson, {"S^a."});
    const Site there(adventure, MapId(1), {".b^s"}, {Look::Sandstone, Look::Sandstone, Look::Sandstone});
    here.map().file = "HERE.MAP";
    there.map().file = "THERE.MAP";
    there.map().name = QT_TRANSLATE_NOOP("DungeonContent", "The other map");
    there.map().start = there.at('b', East);

    there.put('s', {item::stone()});
    here.lead(here.at('a', East), there, there.at('b', East));
    there.lead(there.at('b', West), here, here.at('a', West));
    return adventure;
}

} // namespace kostka::dungeon::content::example
