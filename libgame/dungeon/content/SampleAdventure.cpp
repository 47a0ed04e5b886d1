#include "libgame/dungeon/content/SampleAdventure.h"

#include "libgame/dungeon/edit/Builder.h"

namespace kostka::dungeon {

Adventure sampleAdventure()
{
    using enum Direction;
    constexpr int ticksTheGateStaysOpen = 50;

    Adventure adventure = blankAdventure();
    Map& map = adventure.maps.first();
    map.name = QT_TRANSLATE_NOOP("DungeonContent", "The Warden's Cellar");

    // s is stone, b brick with planks, m moss with earth.
    const QStringList plan{
        "sss   bbb ", "ssssssbbb ", "sss   bbb ", " s     b  ", " mm    m  ", " mm   mmmm",
    };
    const Builder build(map, plan);
    build.paint(build.marked('b'), {.wall = PictureId(2), .floor = PictureId(2), .ceiling = PictureId(2)});
    build.paint(build.marked('m'), {.wall = PictureId(3), .floor = PictureId(3)});
    map.start = build.at(0, 1, East);

    for (const Place place : {build.at(2, 0, East), build.at(2, 2, East), build.at(4, 1, North), build.at(1, 5, South),
                              build.at(7, 0, North), build.at(8, 5, North)})
        build.hang(Look::Torch, place);
    for (const Place place : {build.at(1, 0, North), build.at(8, 0, East), build.at(8, 2, East)})
        build.hang(Look::Banner, place);
    build.say(map.start, Trigger::MapEntered,
              QT_TRANSLATE_NOOP("DungeonContent", "The trapdoor slams shut above you. There must be another way out."));

    placeDoor(map, build.at(1, 2, South));

    const Place firstGate = build.at(2, 1, East);
    const Place firstLever = build.at(2, 4, East);
    placeDoor(map, firstGate, Look::Gate);
    placeLever(map, firstLever);
    wire(map, firstLever, firstGate);
    build.say(firstGate, Trigger::Touched,
              QT_TRANSLATE_NOOP("DungeonContent", "The gate will not move by hand. Look for a lever."));
    build.say(firstLever, Trigger::Touched, QT_TRANSLATE_NOOP("DungeonContent", "Chains rattle somewhere behind you."));

    const Place timedGate = build.at(7, 3, South);
    const Place timedLever = build.at(8, 1, East);
    placeDoor(map, timedGate, Look::Gate);
    placeLever(map, timedLever);
    wire(map, timedLever, timedGate);
    map.edit(timedLever).action.code = ActionCode::Open;
    addLine(map, timedLever, {op::CancelAction{timedGate}});
    addLine(map, timedLever, {op::SendAction{{ActionCode::Close, timedGate, blocksAll}, ticksTheGateStaysOpen}});
    build.say(timedLever, Trigger::Touched,
              QT_TRANSLATE_NOOP("DungeonContent", "A gate rises in the south, and a clock starts to tick. Hurry!"));

    // Whoever is through can open the gate from behind, so nobody is shut in.
    map.edit(*map.facing(timedGate)).action = {ActionCode::Open, timedGate, blocksAll};

    const Place plaque = build.at(7, 5, South);
    build.hang(Look::Plaque, plaque);
    build.say(plaque, Trigger::Touched,
              QT_TRANSLATE_NOOP("DungeonContent", "The plaque reads: “The sun rises where the way out lies.”"));

    const Place wayOut = build.at(8, 5, East);
    placeDoor(map, wayOut);
    build.say(wayOut, Trigger::Passed, QT_TRANSLATE_NOOP("DungeonContent", "Daylight! You are free."));
    addLine(map, wayOut, {op::EndGame(), Trigger::Passed});
    return adventure;
}

} // namespace kostka::dungeon
