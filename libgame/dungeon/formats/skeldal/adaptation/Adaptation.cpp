#include "libgame/dungeon/formats/skeldal/adaptation/Adaptation.h"

#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/formats/skeldal/Lines.h"
#include "libgame/dungeon/formats/skeldal/adaptation/SimplifiedSectors.h"
#include "libgame/dungeon/media/Furniture.h"

#include <QMultiHash>

#include <map>
#include <set>

namespace kostka::dungeon::skeldal {
namespace {

std::set<Place> sidesAimedAt(const Map& map)
{
    std::set<Place> places;
    map.sectors.forEach([&](qsizetype /*index*/, const Sector& sector) {
        places.insert(sector.target);
        for (const Side& side : sector.sides) {
            places.insert(side.action.target);
            for (Line line : side.program) {
                if (const Place* place = placeIn(line))
                    places.insert(*place);
            }
        }
    });
    return places;
}

/// Hands out sides that nothing else sends to, and that do nothing with an empty action.
class FreeSides
{
public:
    explicit FreeSides(const Map& map)
        : m_map(map)
        , m_taken(sidesAimedAt(map))
    {}

    std::optional<Place> takeNear(SectorId id)
    {
        std::optional<Place> side = takeIn(id);
        while (!side && m_searched.value < m_map.sectors.size()) {
            side = takeIn(m_searched);
            m_searched.value += side ? 0 : 1;
        }
        return side;
    }

private:
    std::optional<Place> takeIn(SectorId id)
    {
        for (const Direction direction : allDirections) {
            const Place place{id, direction};
            if (m_map.has(id) && m_map.side(place).program.isEmpty() &&
                !m_map.side(place).flags.testAnyFlags(SideFlag::Relays | SideFlag::SendsOnReceiving) &&
                m_taken.insert(place).second)
                return place;
        }
        return std::nullopt;
    }

    const Map& m_map;
    std::set<Place> m_taken;
    SectorId m_searched;
};

/// The game's plates always send an empty mask. So the plate triggers an unused side, whose program sends the action
/// with its mask.
void relayPlates(Map& map, LossLog& losses)
{
    const Map before = map;
    FreeSides freeSides(before);

    before.forEachSector([&](SectorId id, const Sector& sector) {
        if (!sector.isPlate() || !sector.plateMask || sector.targetIsText() || !before.receives(sector.target))
            return;

        const auto relay = freeSides.takeNear(id);
        if (!relay) {
            losses.note(Loss::PlateWithoutRelay, id.value);
            return;
        }
        map.edit(*relay).program = {
            {op::SendAction{{sector.actionCode, sector.target, sector.plateMask}}, Trigger::ActionReceived}};
        map.edit(id).target = *relay;
        map.edit(id).actionCode = ActionCode::None;
        map.edit(id).plateMask = {};
    });
}

void noteDistantItemTests(const Map& map, LossLog& losses)
{
    map.forEachSector([&](SectorId id, const Sector& sector) {
        for (const Side& side : sector.sides) {
            for (const Line& line : side.program) {
                if (const auto* test = std::get_if<op::IfItem>(&line.multiaction);
                    test && test->anywhere && !test->inHand)
                    losses.note(Loss::DistantItemTest, id.value);
            }
        }
    });
}

void noteLostScenery(const Map& map, LossLog& losses)
{
    if (map.sky != Sky::Day)
        losses.note(Loss::Sky, map.name.isEmpty() ? map.file : map.name);

    for (const Niche& niche : map.niches) {
        if (map.has(niche.side.sector) && isChest(map, niche.side))
            losses.note(Loss::ChestLid, niche.side.sector.value);
    }
}

void noteWhatTheGameLacks(const Map& map, LossLog& losses)
{
    map.forEachSector([&](SectorId id, const Sector& sector) {
        const auto noteAction = [&](ActionCode code) {
            if (worksPit(code) || code == ActionCode::ToggleTeleport)
                losses.note(Loss::FloorAction, id.value);
        };
        if (!sector.name.isEmpty())
            losses.note(Loss::Name, sector.name);
        noteAction(sector.actionCode);
        for (const Side& side : sector.sides) {
            noteAction(side.action.code);
            for (const Line& line : side.program) {
                if (const auto* send = std::get_if<op::SendAction>(&line.multiaction))
                    noteAction(send->action.code);
                else if (needsNewEditor(line))
                    losses.note(Loss::NewMultiaction, id.value);
            }
        }
    });
}

/// A map that has kinds of its own gets no others from the game.
void adoptSharedKinds(Map& map, const Adventure& adventure)
{
    if (map.monsterKinds.isEmpty())
        return;

    for (const PlacedMonster& monster : std::as_const(map.monsters)) {
        const MonsterKind* kind = adventure.monsterKind(map, monster.kind);
        if (kind && !kind->isPlaceholder &&
            std::ranges::count(std::as_const(map.monsterKinds), kind->id, &MonsterKind::id) == 0)
            map.monsterKinds.append(*kind);
    }
}

/// The game drops a monster whose number is not below the count of kinds. Only such numbers change, and not those of
/// imported kinds, which other maps of the game may use. Returns the new number of each kind that has moved.
std::map<MonsterKindId, MonsterKindId> numberFromZero(QList<MonsterKind>& kinds)
{
    std::set<MonsterKindId> taken;
    for (const MonsterKind& kind : std::as_const(kinds))
        taken.insert(kind.id);

    std::map<MonsterKindId, MonsterKindId> moved;
    MonsterKindId free(0);
    for (MonsterKind& kind : kinds) {
        if ((kind.id.value >= 0 && kind.id.value < kinds.size()) || !kind.spare.isEmpty())
            continue;
        while (!taken.insert(free).second)
            ++free.value;
        moved.try_emplace(std::exchange(kind.id, free), free);
    }

    if (!moved.empty())
        std::ranges::stable_sort(kinds, {}, &MonsterKind::id);
    return moved;
}

/// An earlier export may have given a kind another number, so it is found by its name.
std::map<MonsterKindId, MonsterKindId> numbersIn(const QList<MonsterKind>& file, const QList<MonsterKind>& kinds)
{
    QMultiHash<QString, int> numbers;
    for (const MonsterKind& kind : file)
        numbers.insert(kind.name, kind.id.value);

    std::map<MonsterKindId, MonsterKindId> moved;
    for (const MonsterKind& kind : kinds) {
        if (!kind.isPlaceholder && numbers.contains(kind.name) && !numbers.contains(kind.name, kind.id.value))
            moved.try_emplace(kind.id, numbers.value(kind.name));
    }
    return moved;
}

void renumberPlacements(Map& map, const std::map<MonsterKindId, MonsterKindId>& moved)
{
    for (PlacedMonster& monster : map.monsters) {
        if (const auto found = moved.find(monster.kind); found != moved.end())
            monster.kind = found->second;
    }
}

/// The game ends with an error at a monster that has no speed.
void givePlacedKindsSpeed(Adventure& adventure, MapId id)
{
    Map& map = adventure.edit(id);
    std::set<MonsterKindId> placed;
    for (const PlacedMonster& monster : std::as_const(map.monsters))
        placed.insert(monster.kind);

    for (MonsterKind& kind : map.monsterKinds.isEmpty() ? adventure.monsterKinds : map.monsterKinds) {
        if (placed.contains(kind.id) && !kind.isPlaceholder)
            kind.speed = std::max(1, kind.speed);
    }
}

} // namespace

Adventure adaptedToGame(Adventure adventure, const KeptMonsters& kept, LossLog& losses)
{
    rebuildSimplifiedSectors(adventure, losses);
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        Map& map = adventure.edit(id);
        relayPlates(map, losses);
        noteDistantItemTests(map, losses);
        noteWhatTheGameLacks(map, losses);
        noteLostScenery(map, losses);
        adoptSharedKinds(map, adventure);
        givePlacedKindsSpeed(adventure, id);
        renumberPlacements(map, numberFromZero(map.monsterKinds));
    }

    const auto moved = kept ? numbersIn(*kept, adventure.monsterKinds) : numberFromZero(adventure.monsterKinds);
    for (Map& map : adventure.maps) {
        if (map.monsterKinds.isEmpty())
            renumberPlacements(map, moved);
    }
    return adventure;
}

} // namespace kostka::dungeon::skeldal
