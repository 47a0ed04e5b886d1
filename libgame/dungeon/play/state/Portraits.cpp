#include "libgame/dungeon/play/state/Portraits.h"

#include "libgame/dungeon/media/Figures.h"

namespace kostka::dungeon {

namespace {

bool isSaidBy(const World& world, const Speech& speech, const QString& name)
{
    return speech.speaker.toString() == world.adventure.shown(name).toString();
}

/// Speech with no `as` has the name of its dialogue.
const Script* dialogueNamedIn(const World& world, const Speech& speech)
{
    for (const Script& script : world.adventure.scripts) {
        if (script.kind == ScriptKind::Dialogue && isSaidBy(world, speech, script.name))
            return &script;
    }
    return nullptr;
}

} // namespace

QString portraitOf(const World& world, const Speech& speech)
{
    if (speech.speaker.isEmpty() || !world.conversation)
        return {};

    for (const Hero& hero : world.heroes) {
        if (isSaidBy(world, speech, hero.name))
            return hero.portrait;
    }

    const Script* dialogue = dialogueNamedIn(world, speech);
    if (dialogue && !dialogue->portrait.isEmpty())
        return dialogue->portrait;
    if (dialogue && world.conversation->monster)
        return portraitOfPartner(world);

    for (const MonsterKind& kind : world.adventure.monsterKinds) {
        if (isSaidBy(world, speech, kind.name))
            return pictureFor(world.adventure, kind);
    }

    // Someone who breaks in does not borrow the face of the one who is talking.
    const auto isPartners = [&](const Speech& other) { return dialogueNamedIn(world, other) != nullptr; };
    return !dialogue && std::ranges::any_of(world.conversation->said, isPartners) ? QString()
                                                                                  : portraitOfPartner(world);
}

QString portraitOfPartner(const World& world)
{
    if (!world.conversation)
        return {};
    if (!world.conversation->portrait.isEmpty())
        return world.conversation->portrait;

    const Monster* monster = world.conversation->monster ? world.find(*world.conversation->monster) : nullptr;
    return monster ? pictureFor(world.adventure, *world.kindOf(*monster)) : QString();
}

} // namespace kostka::dungeon
