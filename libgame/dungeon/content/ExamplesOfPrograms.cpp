#include "libgame/dungeon/content/Examples.h"
#include "libgame/dungeon/content/Kinds.h"

namespace kostka::dungeon::content::example {

using enum Direction;

Adventure keyAndLock()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Key and lock"),
        QT_TRANSLATE_NOOP("DungeonContent", "Try the door. Then take the key, and use it from the pack."),
        QT_TRANSLATE_NOOP("DungeonContent", "The door's program stops at the lock unless the held item has its key "
                                            "number. The recipe Locked Door builds one.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"Sd>"});
    site.put('S', {item::cellarKey()});
    site.lock(site.at('d', East), item::cellarKey(),
              QT_TRANSLATE_NOOP("DungeonContent", "The door is locked. It needs the right key."));
    return adventure;
}

Adventure timedGate()
{
    constexpr int ticksOpen = 30;
    const Lesson lesson{QT_TRANSLATE_NOOP("DungeonContent", "Timed gate"),
                        QT_TRANSLATE_NOOP("DungeonContent", "Pull the lever on the left, and run for the gate."),
                        QT_TRANSLATE_NOOP("DungeonContent",
                                          "The lever opens the gate, and sends a delayed action to close it. Its "
                                          "first line cancels the previous one, so each pull starts afresh.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S.^.g>"});
    site.timedGate(site.at('g', East), site.at('S', North), ticksOpen);
    return adventure;
}

Adventure codeLock()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Code lock"),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "Three buttons are on the left. Press the middle one, then the nearest, then the farthest."),
        QT_TRANSLATE_NOOP("DungeonContent", "Each button enters one character into the same lock. The lines after a "
                                            "lock run only when the last characters spell its code.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S123>"}, {Look::Crypt, Look::Marble, Look::Coffers});
    site.codeLock(site.at('3', East), {site.at('2', North), site.at('1', North), site.at('3', North)});
    return adventure;
}

Adventure logic()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Relay and logic gate"),
        QT_TRANSLATE_NOOP("DungeonContent", "Both levers must be down. Then two gates rise together."),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "The closed sector is a logic gate: each lever toggles one of its walls, and with all four "
                          "showing it sends its action. The first gate relays that to the second.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"Sab>", "", "&"});
    Map& map = site.map();

    const Place first = site.at('a', East);
    const Place second = site.at('b', East);
    site.bar(first);
    site.bar(second);
    map.edit(first).flags |= SideFlag::Relays;
    map.edit(first).action.target = second;

    map.edit(site.at('&')).target = first;
    map.edit(site.at('&')).actionCode = ActionCode::Toggle;
    for (const Direction direction : {North, South}) {
        const Place input = site.at('&', direction);
        map.edit(input).flags.setFlag(SideFlag::PrimaryVisible, false);
        placeLever(map, site.at('S', direction));
        map.edit(site.at('S', direction)).action = {ActionCode::LogicGate, input, blocksAll};
    }
    return adventure;
}

Adventure flags()
{
    constexpr int wasAskedNicely = 1;
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Flags and jumps"),
        QT_TRANSLATE_NOOP("DungeonContent", "Try the door, read the plaque on the left, and try again."),
        QT_TRANSLATE_NOOP("DungeonContent", "The plaque sets game flag 1. The door's first line tests it, and jumps "
                                            "over the line that refuses and stops.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S.>"}, {Look::Brick, Look::Planks, Look::Beams});
    site.plaque(site.at('S', North), QT_TRANSLATE_NOOP("DungeonContent", "“The magic word is please.”"));
    site.add(site.at('S', North), {{op::ChangeFlag{wasAskedNicely}}});
    site.doorIf(site.at('S', East), op::IfFlag{wasAskedNicely},
                QT_TRANSLATE_NOOP("DungeonContent", "The door waits for the magic word."));
    return adventure;
}

Adventure traps()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Trap and projectile"),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "Walk on. The first trap cannot be dodged, but you can step aside from the second."),
        QT_TRANSLATE_NOOP("DungeonContent", "One passage wounds whoever goes through. The next sends an empty action "
                                            "to the far wall, whose program fires a projectile.")};

    Adventure adventure;
    const Site site =
        stage(adventure, lesson, {"Sa.^...w", "  ."}, {Look::Sandstone, Look::Sandstone, Look::Sandstone});
    site.say(site.at('S', East), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent", "A wire snaps, and darts fly from the walls!"));
    site.add(site.at('S', East), {{op::Wound{.everyone = true, .least = 1, .most = 3}, Trigger::Passed}});

    const Place muzzle = site.at('w', East);
    const op::FireProjectile shot{.item = enlist(adventure, item::dart()), .across = 250, .height = 160, .speed = 48};
    site.hang(Look::Keyhole, muzzle);
    site.add(muzzle, {{shot, Trigger::ActionReceived}});
    site.add(site.at('a', East), {{op::SendAction{{ActionCode::None, muzzle}}, Trigger::Passed}});
    return adventure;
}

Adventure niche()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Niche"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The gate wants an offering. Take the ring from the floor, and put it into the niche on the left."),
        QT_TRANSLATE_NOOP("DungeonContent", "The niche's program runs when its items change. It closes the gate if the "
                                            "party has the ring, and opens it if not.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"Sg>"}, {Look::Crypt, Look::Marble, Look::Coffers});
    const Place gate = site.at('g', East);
    const Place shelf = site.at('S', North);
    const ItemId ring = enlist(adventure, item::weddingRing());

    site.bar(gate);
    site.put('S', {item::weddingRing()});
    site.shelve(shelf, {});
    site.add(shelf, {
                        {op::IfItem{.item = ring, .jump = LineId(2)}, Trigger::NicheChanged},
                        {.multiaction = opening(gate).multiaction, .triggers = Trigger::NicheChanged, .stops = true},
                        {op::SendAction{{ActionCode::Close, gate, blocksAll}}, Trigger::NicheChanged},
                    });
    return adventure;
}

} // namespace kostka::dungeon::content::example
