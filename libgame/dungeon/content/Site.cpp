#include "libgame/dungeon/content/Site.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Library.h"

namespace kostka::dungeon::content {

ItemId enlist(Adventure& adventure, const ItemKind& kind)
{
    const QList<ItemKind>& kinds = adventure.itemKinds;
    const auto found = std::ranges::find(kinds, kind.name, &ItemKind::name);
    return found == kinds.end() ? addItemKind(adventure, kind) : ItemId(int(found - kinds.begin()));
}

MonsterKindId enlist(Adventure& adventure, MonsterKind kind, const QList<ItemKind>& loot)
{
    const QList<MonsterKind>& kinds = adventure.monsterKinds;
    if (const auto found = std::ranges::find(kinds, kind.name, &MonsterKind::name); found != kinds.end())
        return found->id;

    for (qsizetype i = 0; i < loot.size(); ++i)
        kind.carriedItems.at(size_t(i)) = enlist(adventure, loot[i]).value + 1;
    return addMonsterKind(adventure, kind);
}

Site::Site(Adventure& adventure, MapId map, const QStringList& rows, Decor decor, int layer)
    : Builder(adventure.edit(map), rows, layer)
    , m_adventure(adventure)
{
    decorate({}, {Cell::farthest, Cell::farthest}, decor);

    for (const Direction direction : allDirections) {
        for (const SectorId id : marked("^>v<"[size_t(direction)]))
            hang(Look::Torch, {id, direction});
    }
}

void Site::decorate(Cell topLeft, Cell bottomRight, Decor decor) const
{
    paint(between(topLeft, bottomRight),
          {wallPicture(map(), decor.wall), listPicture(map(), domain::floorPicture, nameOf(decor.floor)),
           listPicture(map(), domain::ceilingPicture, nameOf(decor.ceiling))});
}

void Site::note(char mark, const QString& words) const
{
    map().edit(at(mark)).note = words;
}

void Site::add(Place place, const Program& lines) const
{
    appendLines(map().edit(place).program, lines);
}

void Site::tell(Place place, const QString& words, Trigger trigger) const
{
    say(place, trigger, words).once = true;
}

void Site::plaque(Place place, const QString& words) const
{
    hang(Look::Plaque, place);
    say(place, Trigger::Touched, words);
}

void Site::bar(Place place, Look look) const
{
    placeDoor(map(), place, look);
    stopOpeningByTouch(map(), place);
}

void Site::lever(Place place, Place door) const
{
    placeLever(map(), place);
    wire(map(), place, door);
}

void Site::lock(Place place, const ItemKind& key, const QString& whenLocked) const
{
    constexpr int cannotBePicked = -1;
    constexpr int besideTheDoor = 430;

    bar(place, Look::Door);
    hang(Look::Keyhole, place);
    map().edit(place).secondaryX = besideTheDoor;

    say(place, Trigger::LockTouched | Trigger::WrongKey, whenLocked);
    add(place, {{op::KeyLock{key.keyNumber, cannotBePicked}}, {op::DestroyHeldItem()}});

    // A side whose ornament is hidden no longer answers to touch. Hiding it on a moving door would keep that blocking.
    add(place, {{op::SendAction{{ActionCode::HideSecondary, place}}}, opening(place)});
}

void Site::timedGate(Place gate, Place lever, int ticks) const
{
    bar(gate);
    placeLever(map(), lever);
    add(lever,
        {{op::CancelAction{gate}}, opening(gate), {op::SendAction{{ActionCode::Close, gate, blocksAll}, ticks}}});
    add(map().facing(gate).value(), {opening(gate)});
}

void Site::codeLock(Place gate, const QList<Place>& buttons) const
{
    const QString code = QString("ABCDEFGH").left(buttons.size());

    bar(gate);
    for (qsizetype i = 0; i < buttons.size(); ++i) {
        hang(Look::Button, buttons[i]);
        add(buttons[i], {{op::CodeLock{code[i], code}}});
    }
    add(buttons.last(), {opening(gate)});
}

void Site::plate(char mark, Place gate) const
{
    placeDoor(map(), gate, Look::Gate);
    setSectorType(map(), at(mark), SectorType::PlateUp);
    wireFloor(map(), at(mark), gate);
}

void Site::rockfall(char mark, Place lever) const
{
    const Place trap = at(mark, Direction::North);
    say(trap, Trigger::ActionReceived, QT_TRANSLATE_NOOP("DungeonContent", "Stones rain from a hatch in the ceiling."));
    add(trap, {{op::Wound{.everyone = true, .least = 3, .most = 7}, Trigger::ActionReceived}});

    placeLever(map(), lever);
    add(lever, {{op::SendAction{{ActionCode::None, trap}}}});
}

void Site::teleport(char mark, Place to) const
{
    setSectorType(map(), at(mark), SectorType::Teleport);
    wireFloor(map(), at(mark), to);
}

void Site::illusion(Place passage) const
{
    for (const Place each : bothSides(map(), passage)) {
        const PictureId wall = styleOf(map().sector(each.sector)).wall;
        map().edit(each).primary = wall;
        map().edit(each).flags = SideFlag::PrimaryVisible | SideFlag::Illusion | SideFlag::BlocksMonsters;
    }
}

void Site::closeToMonsters(const QByteArray& marks) const
{
    for (const char mark : marks)
        map().edit(at(mark)).flags |= SectorFlag::NoPathSearch;
}

void Site::closeToThings(const QByteArray& marks) const
{
    for (const char mark : marks) {
        for (const Direction direction : allDirections) {
            if (const auto wayIn = map().facing(at(mark, direction)))
                map().edit(*wayIn).flags |= SideFlag::BlocksThings;
        }
    }
}

void Site::lead(Place passage, const Site& other, Place arrival) const
{
    map().edit(passage).flags |= SideFlag::BlocksMonsters | SideFlag::BlocksThings;
    add(passage, {{op::GoToMap{other.map().file, arrival.sector.value, arrival.direction}, Trigger::Passed}});
}

void Site::put(char mark, const QList<ItemKind>& items) const
{
    for (qsizetype i = 0; i < items.size(); ++i)
        placeItem(map(), at(mark, turned(Direction::North, int(i))), enlist(m_adventure, items[i]));
}

void Site::shelve(Place wall, const QList<ItemKind>& items) const
{
    placeNiche(map(), wall);
    for (const ItemKind& item : items)
        shelveItem(map(), wall, enlist(m_adventure, item));
}

void Site::post(Place place, const MonsterKind& kind, const QList<ItemKind>& loot) const
{
    placeMonster(map(), place, enlist(m_adventure, kind, loot));
}

Line opening(Place door)
{
    return {op::SendAction{{ActionCode::Open, door, blocksAll}}};
}

} // namespace kostka::dungeon::content
