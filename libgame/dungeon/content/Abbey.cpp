#include "libgame/dungeon/content/DawnBell.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/edit/Floors.h"

namespace kostka::dungeon::content {
namespace {

using enum Direction;

Site drawAbbeyGround(Adventure& adventure, MapId map)
{
    // clang-format off
    const QStringList plan{
    //   0123456789012345
        "        X",
        "        t",
        "       <T>",
        "       .R.",
        "       <.>",
        "        C",
        "  1^. ^.c.^ .^",
        "kjs.L..   ..E.O",
        "  2.H .   . .v",
        "      <   >",
        "      b.m.KdD",
        "        G",
        "      l^g^r",
        "        p",
        "        P",
        "        <",
        "        S",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Sandstone, Look::Flagstones, Look::Beams});
    site.decorate({7, 0}, {9, 4}, {Look::Sandstone, Look::Marble, Look::Coffers});
    site.decorate({0, 6}, {4, 8}, {Look::Brick, Look::Planks, Look::Beams});
    site.decorate({12, 6}, {14, 8}, {Look::Brick, Look::Planks, Look::Beams});
    site.decorate({6, 11}, {10, 16}, {Look::Stone, Look::Cobbles, Look::Beams});
    return site;
}

Site drawAbbeyCellars(Adventure& adventure, MapId map)
{
    // clang-format off
    const QStringList plan{
    //   0123456789012345678
        "",
        "           b^B",
        "           .n.",
        "            .",
        "           ^..  .^P",
        "    l.T.u...Y.egG..",
        "      .    .vy  <p.",
        "      d          c",
        "  FfH z.^.1      .",
        "      . . .    ^..w",
        "      <.Z.> AaW.s.r",
        "      2.Q.3    .vx.",
        "        q",
        "        X",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Cave, Look::Earth, Look::Cave}, -1);
    site.decorate({12, 9}, {14, 11}, {Look::Moss, Look::Cobbles, Look::Beams});
    site.decorate({15, 4}, {18, 11}, {Look::Moss, Look::Cobbles, Look::Beams});
    site.decorate({8, 12}, {8, 13}, {Look::Crypt, Look::Flagstones, Look::Flagstones});
    return site;
}

/// Each step of the way in teaches one control.
void furnishGatehouse(const Site& site)
{
    site.map().start = site.at('S', North);
    site.tell(site.map().start,
              QT_TRANSLATE_NOOP("DungeonContent",
                                "Noon, and the stars are out. For nine days the abbey's bell has been "
                                "silent, and for nine days the sun has not risen."),
              Trigger::MapEntered);
    site.tell(
        site.map().start,
        QT_TRANSLATE_NOOP("DungeonContent", "The valley has sent you four to ring it. Walk with W or the up arrow."),
        Trigger::MapEntered);
    site.note(
        'S',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The opening words are two lines on the north side. They run when the map is entered, and only once."));
    site.hang(Look::Banner, site.at('P', West));
    site.hang(Look::Banner, site.at('P', East));

    placeDoor(site.map(), site.at('P', North));
    site.tell(site.at(8, 15, North),
              QT_TRANSLATE_NOOP("DungeonContent", "A door. Press Space to touch what is in front of you."));

    site.put('p', {item::sword()});
    site.tell(site.at('P', North),
              QT_TRANSLATE_NOOP("DungeonContent", "The porter has fled, and left his sword. Take it with G. Then press "
                                                  "I, and give it to Bruno: he has only his fists."));

    const Place gate = site.at('g', North);
    placeDoor(site.map(), gate, Look::Gate);
    site.lever(site.at('l', West), gate);
    site.tell(site.at('p', North),
              QT_TRANSLATE_NOOP("DungeonContent", "The gate is down. Turn with Q and E, and look for a lever."));
    site.say(site.at('l', West), Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "Chains rattle somewhere behind you."));
    site.shelve(site.at('r', East), {item::shield(), item::potion()});

    site.post(site.at('m', South), creature::rat());
    site.tell(
        gate,
        QT_TRANSLATE_NOOP("DungeonContent",
                          "Something squeaks beyond the gate. Fights go by turns: Space attacks, and C casts a spell."),
        Trigger::Opened);
    site.note(
        'g',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The lever in the west is wired to this gate. The hint about fights waits for the gate to be fully open."));
}

void furnishCloister(const Site& site)
{
    site.plaque(site.at('m', North),
                QT_TRANSLATE_NOOP("DungeonContent",
                                  "“West, the library. North, the tower. East, the bell-ringer: please knock.”"));
    site.tell(
        site.at('G', North),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "Frost furs the cloister. Someone coughs in the east wing. Touch a plaque to read it."));
    site.post(site.at('c', West), creature::bat());

    placeDoor(site.map(), site.at('E', West));
    site.post(site.at('O', West), creature::speaker(dialogue::tobias(), "hermit"));
    site.tell(site.at(11, 7, East),
              QT_TRANSLATE_NOOP("DungeonContent", "An old man looks up. Walk up to him, and press Space to talk."));
    site.note('O', QT_TRANSLATE_NOOP("DungeonContent", "Tobias is a monster with a dialogue. His answers depend on "
                                                       "what the party carries, and on what Agnes has said."));

    const Place tower = site.at('T', North);
    site.hang(Look::Banner, site.at(7, 2, North));
    site.hang(Look::Banner, site.at(9, 2, North));
    site.doorIf(
        tower, op::IfFlag{dialogue::knowsTheKnock},
        QT_TRANSLATE_NOOP("DungeonContent",
                          "The tower door has neither handle nor keyhole. The bell-ringer must know the trick."));
    site.say(tower, Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "Three knocks, then one. Winter breathes down the stairs."));
    site.note(
        'T',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The door tests game flag 1, which Tobias sets in his dialogue, and jumps over the refusal if it is set."));

    site.lock(
        site.at('K', East), item::cellarKey(),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "The cellar is locked. When you have the key, face the door and use it from the pack."));
    site.note(
        'K',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The lock lets the program go on only for the iron key. The next lines take the key and open the door."));
}

void furnishLibrary(const Site& site, const Site& cellars)
{
    placeDoor(site.map(), site.at('L', East));
    site.post(site.at('1', South), creature::rat());
    site.hang(Look::Banner, site.at('1', West));
    site.hang(Look::Banner, site.at('2', West));
    placeSecretDoor(site.map(), site.at('s', West));
    site.shelve(site.at('k', West), {item::cellarKey(), item::potion()});
    site.note('s', QT_TRANSLATE_NOOP("DungeonContent",
                                     "A secret door in the west. The banners point it out, and so does Tobias."));

    placePit(site.map(), site.at('H'));
    site.closeToMonsters("H");
    site.tell(site.at(5, 7, West),
              QT_TRANSLATE_NOOP(
                  "DungeonContent",
                  "In one corner the floor has rotted through. Something glitters down there, a painful way below."));
    site.note(
        'H',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The pit drops into a closed cave with a treasure. A teleport there leads back, so it is no dead end."));
    cellars.put('f', {item::luckyRing()});
    cellars.teleport('F', site.at('L', West));
}

void furnishWineCellar(const Site& site)
{
    site.tell(site.at('a', East),
              QT_TRANSLATE_NOOP(
                  "DungeonContent",
                  "It smells of sour wine and goblins. When no enemy is near, R lets you rest. F7 saves the game."));
    site.post(site.at('s', West), creature::slime());
    site.post(site.at('w', South), creature::bat());
    site.shelve(site.at('x', South), {item::potion()});
    site.put('r', {item::stone()});

    site.plate('P', site.at('G', West));
    site.closeToMonsters("P");
    site.put('p', {item::stone()});
    site.plaque(
        site.at(16, 4, West),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "“Brothers! The gate stays up only while the scales are loaded. Stop using the novices.”"));
    site.say(site.at('G', West), Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "The gate hangs on a chain that runs to the slab in the corner."));
    site.note('P', QT_TRANSLATE_NOOP("DungeonContent", "Any item holds this plate down, and the gate up. It is a no-go "
                                                       "area, so that no monster solves the puzzle."));
}

void furnishWarren(const Site& site)
{
    placeDoor(site.map(), site.at('e', West));
    site.post(site.at('Y', East), creature::sentry(), {item::helmet()});
    site.post(site.at('b', North), creature::goblin());
    site.post(site.at('B', North), creature::goblin());
    site.shelve(site.at('B', East), {item::axe()});
    site.note('Y', QT_TRANSLATE_NOOP(
                       "DungeonContent",
                       "The sentry shouts in a fight. The goblins in the north stand still until they hear it."));

    site.post(site.at('u', East), creature::trickster(), {item::potion()});
    site.rockfall('T', site.at('l', West));
    site.tell(site.at(10, 5, West),
              QT_TRANSLATE_NOOP(
                  "DungeonContent",
                  "The floor ahead is strewn with rubble, and there is a lever at the far end. Somebody giggles."));
    site.note('T',
              QT_TRANSLATE_NOOP("DungeonContent", "The trickster lures the party here, and pulls the lever. That sends "
                                                  "an empty action to the north side, whose program wounds."));

    placeDoor(site.map(), site.at('d', South));
    site.post(site.at('Z', North), creature::shaman(), {item::cryptKey(), item::complaint()});
    site.post(site.at('1', West), creature::goblin());
    site.hang(Look::Banner, site.at('2', South));
    site.hang(Look::Banner, site.at('3', South));
    site.tell(site.at('d', South),
              QT_TRANSLATE_NOOP("DungeonContent",
                                "“Clapper, clapper, always clapper!” shrieks the shaman. “We are COLD TOO!”"));
    site.note('Z', QT_TRANSLATE_NOOP("DungeonContent", "The shaman casts a spell, and carries the key to the crypt and "
                                                       "a letter. Both fall to the floor with him."));

    site.lock(site.at('Q', South), item::cryptKey(),
              QT_TRANSLATE_NOOP("DungeonContent",
                                "The crypt has a silver lock. Slippered footprints lead under the door, and back."));
    site.note('q', QT_TRANSLATE_NOOP(
                       "DungeonContent",
                       "A line on the south side goes to another map. The sector beyond is only there to be seen."));
}

} // namespace

Abbey buildAbbey(Adventure& adventure, MapId map)
{
    adventure.edit(map).name = QT_TRANSLATE_NOOP("DungeonContent", "The Dawn Bell");
    adventure.edit(map).file = "ABBEY.MAP";

    const Site ground = drawAbbeyGround(adventure, map);
    const Site cellars = drawAbbeyCellars(adventure, map);
    placeStairs(ground.map(), ground.at('D', East), StairDirection::Down);

    // No monster waits where the party comes off stairs, or in from another map.
    ground.closeToMonsters("Cd");
    cellars.closeToMonsters("aq");
    ground.closeToThings("DO");
    cellars.closeToThings("A");

    furnishGatehouse(ground);
    furnishCloister(ground);
    furnishLibrary(ground, cellars);
    furnishWineCellar(cellars);
    furnishWarren(cellars);
    return {ground, cellars};
}

} // namespace kostka::dungeon::content
