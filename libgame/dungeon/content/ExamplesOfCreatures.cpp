#include "libgame/dungeon/content/Examples.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/edit/Floors.h"

namespace kostka::dungeon::content::example {

using enum Direction;

namespace {

MonsterKind tameRat(QFlags<Behaviour> behaviour)
{
    MonsterKind kind = creature::rat();
    kind.name = QT_TRANSLATE_NOOP("DungeonContent", "Tame rat");
    kind.behaviour = behaviour;
    return kind;
}

} // namespace

Adventure alarmAndNoise()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Alarm and noise"),
        QT_TRANSLATE_NOOP("DungeonContent", "Walk on, and wait for who comes. F12 shows the noise spreading."),
        QT_TRANSLATE_NOOP("DungeonContent", "The passage in the east raises an alarm. A monster that hears it only "
                                            "learns which side the noise came in by, and walks that way.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"S.^..", "    .", "  g.>"}, {Look::Cave, Look::Earth, Look::Cave});
    site.map().edit(site.at('S', East)).flags |= SideFlag::Alarm;
    site.post(site.at('g', West), creature::goblin());
    return adventure;
}

Adventure arrows()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Arrows and no-go areas"),
        QT_TRANSLATE_NOOP("DungeonContent", "Watch the rat. It runs clockwise for ever, and never comes to you."),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Invisible arrows steer the rat. The corridor is a no-go area, which monsters do not enter.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"  1^2", "Sx5 >", "  4v3"}, {Look::Moss, Look::Cobbles, Look::Beams});
    setSectorType(site.map(), site.at('1'), arrowTowards(East));
    setSectorType(site.map(), site.at('2'), arrowTowards(South));
    setSectorType(site.map(), site.at('3'), arrowTowards(West));
    setSectorType(site.map(), site.at('4'), arrowTowards(North));
    setSectorType(site.map(), site.at('5'), arrowTowards(North));
    site.closeToMonsters("x");
    site.post(site.at('1', East), tameRat(Behaviour::Walks));
    return adventure;
}

Adventure sending()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Sending a monster"),
        QT_TRANSLATE_NOOP("DungeonContent", "Somebody has to stand on the plate while you go through the gate. Pull "
                                            "the lever on the left, and the rat will."),
        QT_TRANSLATE_NOOP("DungeonContent",
                          "The lever's line sends the monster in one sector to another. It finds its own way there.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"Sg>", "w", "P.r"});
    site.plate('P', site.at('g', East));
    site.post(site.at('r', West), tameRat({}));

    placeLever(site.map(), site.at('S', North));
    site.add(site.at('S', North), {{op::SendMonster{site.at('r'), site.at('P')}}});
    return adventure;
}

Adventure specprocs()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Special routines"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Behind the left door a sentry shouts for help. Behind the right one a trickster wants to be followed."),
        QT_TRANSLATE_NOOP("DungeonContent", "Each kind of monster picks its special routine in the Library. One that "
                                            "lures looks for a lever or plate that would harm the party.")};

    Adventure adventure;
    addParty(adventure);
    const Site site =
        stage(adventure, lesson, {"Y.^.g", "<", "S", "<", "u..T.l"}, {Look::Cave, Look::Earth, Look::Cave});
    placeDoor(site.map(), site.at('S', North));
    placeDoor(site.map(), site.at('S', South));
    site.post(site.at('Y', South), creature::sentry());
    site.post(site.at('g', East), creature::goblin());
    site.post(site.at('u', North), creature::trickster());
    site.rockfall('T', site.at('l', East));
    return adventure;
}

Adventure conversation()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Dialogue"),
        QT_TRANSLATE_NOOP("DungeonContent", "Talk to the hermit. Then take the stone, and talk to him again."),
        QT_TRANSLATE_NOOP("DungeonContent", "The hermit's kind names a dialogue, which is in the Library. It has a "
                                            "conditional answer, a variable and an action.")};

    Adventure adventure;
    const Site site = stage(adventure, lesson, {"SO", "v"}, {Look::Brick, Look::Planks, Look::Beams});
    site.bar(site.at('S', South));
    site.put('S', {item::stone()});

    const QList<ScriptLine> lines{
        {"# A variable keeps its value between talks. Braces show it."},
        {"add 1 to visits"},
        {"say",
         QString(QT_TRANSLATE_NOOP("DungeonContent", "Visit number %1. I collect stones, you know.")).arg("{visits}")},
        {},
        {"# This answer is offered only while its condition holds."},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Here is one."), "if has \"Heavy stone\""},
        {"    take \"Heavy stone\""},
        {"    say", QT_TRANSLATE_NOOP("DungeonContent", "What a beauty! Let me get the gate for you.")},
        {QString("    open sector %1 south").arg(site.at('S').value)},
        {"answer", QT_TRANSLATE_NOOP("DungeonContent", "Good for you.")},
    };
    adventure.scripts << makeScript(ScriptKind::Dialogue, 1, QT_TRANSLATE_NOOP("DungeonContent", "Hermit"), lines);
    site.post(site.at('O', West), creature::speaker(adventure.scripts.last(), "hermit"));
    return adventure;
}

Adventure spells()
{
    const Lesson lesson{
        QT_TRANSLATE_NOOP("DungeonContent", "Spells"),
        QT_TRANSLATE_NOOP(
            "DungeonContent",
            "Press C and cast Lantern to see through the wall ahead. Try the other spells on the bat behind it."),
        QT_TRANSLATE_NOOP("DungeonContent", "Spells are scripts in the Library. Heroes know some, and a kind of "
                                            "monster can cast one: this bat pushes the party back.")};

    Adventure adventure;
    addParty(adventure);
    adventure.scripts << spell::gust();
    const Site site = stage(adventure, lesson, {"S..^b"}, {Look::Ice, Look::Ice, Look::Ice});
    site.illusion(site.at('S', East));
    site.post(site.at('b', West), creature::galeBat());
    return adventure;
}

} // namespace kostka::dungeon::content::example
