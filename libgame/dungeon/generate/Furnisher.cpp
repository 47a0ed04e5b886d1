#include "libgame/dungeon/generate/Furnisher.h"

namespace kostka::dungeon {

Line openingLine(Place door)
{
    return {op::SendAction{{ActionCode::Open, door, blocksAll}}};
}

Furnisher::Furnisher(Adventure& adventure, MapId map)
    : m_adventure(adventure)
    , m_mapId(map)
{}

void Furnisher::hang(Look look, Place place) const
{
    placeOrnament(map(), place, wallPicture(map(), look));
}

void Furnisher::add(Place place, const Program& lines) const
{
    appendLines(map().edit(place).program, lines);
}

Line& Furnisher::say(Place place, Triggers triggers, const QString& words) const
{
    const LineId id = addMessage(map(), place, triggers, words);
    return map().edit(place).program[id.value];
}

void Furnisher::bar(Place place, Look look) const
{
    placeDoor(map(), place, look);
    stopOpeningByTouch(map(), place);
}

void Furnisher::fitLock(Place place, const ItemKind& key, const QString& whenLocked) const
{
    constexpr int cannotBePicked = -1;
    constexpr int besideTheDoor = 430;

    hang(Look::Keyhole, place);
    map().edit(place).secondaryX = besideTheDoor;
    say(place, Trigger::LockTouched | Trigger::WrongKey, whenLocked);
    add(place, {{op::KeyLock{key.keyNumber, cannotBePicked}}, {op::DestroyHeldItem()}});
}

void Furnisher::layPlate(SectorId sector, const Action& action) const
{
    Sector& plate = map().edit(sector);
    plate.type = SectorType::PlateUp;
    plate.actionCode = action.code;
    plate.target = action.target;
    plate.plateMask = action.mask;
}

void Furnisher::lock(Place place, const ItemKind& key, const QString& whenLocked) const
{
    bar(place, Look::Door);
    fitLock(place, key, whenLocked);

    // A side whose ornament is hidden no longer answers to touch. Hiding it on a moving door would keep that blocking.
    add(place, {{op::SendAction{{ActionCode::HideSecondary, place}}}, openingLine(place)});
}

} // namespace kostka::dungeon
