#include "libgame/dungeon/generate/Furnisher.h"

namespace kostka::dungeon {

Line openingLine(Place door)
{
    return {op::SendAction{{ActionCode::Open, door, blocksAll}}};
}

Furnisher::Furnisher(Adventure& adventure, MapId map)
    : m_adventure(adventure)
    , m_map(adventure.edit(map))
{}

void Furnisher::hang(Look look, Place place) const
{
    placeOrnament(m_map, place, wallPicture(m_map, look));
}

void Furnisher::add(Place place, const Program& lines) const
{
    appendLines(m_map.edit(place).program, lines);
}

Line& Furnisher::say(Place place, Triggers triggers, const QString& words) const
{
    const LineId id = addMessage(m_map, place, triggers, words);
    return m_map.edit(place).program[id.value];
}

void Furnisher::bar(Place place, Look look) const
{
    placeDoor(m_map, place, look);
    stopOpeningByTouch(m_map, place);
}

void Furnisher::lock(Place place, const ItemKind& key, const QString& whenLocked) const
{
    constexpr int cannotBePicked = -1;
    constexpr int besideTheDoor = 430;

    bar(place, Look::Door);
    hang(Look::Keyhole, place);
    m_map.edit(place).secondaryX = besideTheDoor;
    say(place, Trigger::LockTouched | Trigger::WrongKey, whenLocked);
    add(place, {{op::KeyLock{key.keyNumber, cannotBePicked}}, {op::DestroyHeldItem()}});

    // A side whose ornament is hidden no longer answers to touch. Hiding it on a moving door would keep that blocking.
    add(place, {{op::SendAction{{ActionCode::HideSecondary, place}}}, openingLine(place)});
}

} // namespace kostka::dungeon
