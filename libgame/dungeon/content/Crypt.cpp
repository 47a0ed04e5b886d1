#include "libgame/dungeon/content/DawnBell.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"

namespace kostka::dungeon::content {
namespace {

using enum Direction;

Site drawCrypt(Adventure& adventure, MapId map)
{
    // clang-format off
    const QStringList plan{
    //   012345678901234567890123
        "    X",
        "    S              A",
        "    .            n^.^.",
        " 1.^s^.2         <...EhH",
        "  . k .          5.t.6",
        " 3.pGv.4           d",
        "    g              W",
        "  .^o^.           <.>",
        "  . . .   <   .   ...",
        "jiI.K..mM^a^ .b.   e",
        "  B.v.C   >   .",
        "",
        "          .   .",
        "         .z. .c.",
        "          .   .",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Crypt, Look::Flagstones, Look::Flagstones});
    site.decorate({9, 8}, {15, 14}, {Look::Moss, Look::Cobbles, Look::Flagstones});
    site.decorate({17, 1}, {23, 4}, {Look::Crypt, Look::Marble, Look::Coffers});
    return site;
}

void furnishHallOfSleepers(const Site& site)
{
    site.map().start = site.at('S', South);
    site.closeToMonsters("S");
    site.tell(
        site.at('S', South),
        QT_TRANSLATE_NOOP("DungeonContent", "The old abbots are restless. Nobody has rung them to sleep either."));
    site.post(site.at('k', North), creature::skeleton());

    site.codeLock(site.at('G', South),
                  {site.at('4', East), site.at('1', West), site.at('2', East), site.at('3', West)});
    site.say(site.at(6, 5, East), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent", "A bat is carved above this button."));
    site.say(site.at(2, 3, West), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent", "An owl is carved above this button."));
    site.say(site.at(6, 3, East), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent", "A rooster is carved above this button."));
    site.say(site.at(2, 5, West), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent", "A lark is carved above this button."));

    site.plaque(site.at('p', South),
                QT_TRANSLATE_NOOP("DungeonContent", "“Wake all four. The rooster waits for the owl. The lark sings "
                                                    "when the others are up. The bat is always first.”"));
    site.say(site.at('G', South), Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "The gate has no keyhole, but there is a plaque beside it."));
    site.say(site.at('G', South), Trigger::Opened,
             QT_TRANSLATE_NOOP("DungeonContent", "Stone wings rustle, and the gate rises."));
    site.note('G', QT_TRANSLATE_NOOP("DungeonContent", "A code lock: each of the four buttons enters one letter. The "
                                                       "lark's goes on to open the gate if they spell the code."));
}

void furnishOssuary(const Site& site)
{
    site.post(site.at('B', North), creature::skeleton());
    site.post(site.at('C', North), creature::skeleton());
    site.shelve(site.at('C', South), {item::potion()});

    site.plaque(
        site.at('B', West),
        QT_TRANSLATE_NOOP("DungeonContent", "“Abbot Odo took it all with him. Seek him by a light that is no flame.”"));
    site.illusion(site.at('I', West));
    site.put('j', {item::mail(), item::hammer()});
    site.note(
        'I',
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "The west wall is an illusion: it is drawn, but does not block the party. The Lantern spell shows it up."));
}

/// Four crossings look alike. One arm of each leads on, and the others lead back to the first.
void furnishMaze(const Site& site)
{
    const auto endOfArm = [&](char crossing, Direction way) {
        return Place{site.map().exitOf(site.at(crossing, way)).value(), way};
    };
    const auto leadBack = [&](Place from) {
        redirectExit(site.map(), from, endOfArm('a', opposite(from.direction)).sector);
        site.say(
            from, Trigger::Passed,
            QT_TRANSLATE_NOOP("DungeonContent", "A sigh runs through the walls. You are back at the first crossing."));
    };

    const std::array<std::pair<char, Direction>, 4> route{{{'a', East}, {'b', South}, {'c', West}, {'z', North}}};
    for (size_t i = 0; i < route.size(); ++i) {
        const auto [crossing, onward] = route[i];
        const bool isLast = i + 1 == route.size();
        redirectExit(site.map(), endOfArm(crossing, onward),
                     isLast ? site.at('e') : endOfArm(route[i + 1].first, opposite(onward)).sector);

        for (const Direction way : allDirections) {
            if (!site.map().exitOf(endOfArm(crossing, way)))
                leadBack(endOfArm(crossing, way));
        }
    }
    leadBack(site.at('e', South));

    placeDoor(site.map(), site.at('m', West));
    site.plaque(site.at('M', North),
                QT_TRANSLATE_NOOP("DungeonContent", "“Mourner, walk as the sun does: to its rising, its noon and its "
                                                    "setting. Then go where it never stands.”"));
    site.tell(
        site.at('m', East),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Ahead, the passages cross and cross again. A plaque hangs on the left. Keep an eye on the compass."));
    site.note('a', QT_TRANSLATE_NOOP("DungeonContent", "A maze of redirected exits. East, south, west and north lead "
                                                       "from crossing to crossing; every other way leads back here."));
}

void furnishTomb(const Site& site)
{
    site.post(site.at('W', South), creature::warden());
    site.tell(
        site.at('e', North),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "A stone warden bars the way. Chalked on its chest, in a shaky hand: “Let her sleep.”"));
    site.note('W', QT_TRANSLATE_NOOP(
                       "DungeonContent",
                       "The warden holds its ground, so the party can step back and heal, but cannot lure it away."));

    placeDoor(site.map(), site.at('d', North));
    site.hang(Look::Banner, site.at('5', West));
    site.hang(Look::Banner, site.at('6', East));
    site.post(site.at('A', South), creature::speaker(dialogue::agnes(), "ghost"));
    site.closeToThings("A");
    site.add(
        site.at('d', North),
        {{.multiaction = op::StartDialogue{dialogue::agnes().id.value}, .triggers = Trigger::Passed, .once = true}});
    site.note('d', QT_TRANSLATE_NOOP(
                       "DungeonContent",
                       "Passing this door starts Agnes's dialogue, so that nobody misses the turn of the story."));
    site.shelve(site.at('n', North), {item::clapper()});

    site.doorIf(site.at('E', East), op::IfItem{enlist(site.adventure(), item::clapper())},
                QT_TRANSLATE_NOOP("DungeonContent", "“The clapper, my dears,” Agnes calls after you. “In the niche.”"));
    site.say(site.at('h', East), Trigger::Passed,
             QT_TRANSLATE_NOOP("DungeonContent",
                               "A hidden stair brings you up into the chapel, and a slab slides shut over it."));
    site.note('E', QT_TRANSLATE_NOOP(
                       "DungeonContent",
                       "This short cut leads one way only, so its door first tests that the party has the clapper."));
}

} // namespace

Site buildCrypt(Adventure& adventure, MapId map)
{
    adventure.edit(map).name = QT_TRANSLATE_NOOP("DungeonContent", "The Crypt");
    adventure.edit(map).file = "CRYPT.MAP";
    adventure.edit(map).fog = {6, 14, 10};

    const Site site = drawCrypt(adventure, map);
    furnishHallOfSleepers(site);
    furnishOssuary(site);
    furnishMaze(site);
    furnishTomb(site);
    return site;
}

} // namespace kostka::dungeon::content
