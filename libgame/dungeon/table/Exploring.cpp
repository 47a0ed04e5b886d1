#include "libgame/dungeon/table/Exploring.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/map/Walking.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/Rooms.h"
#include "libgame/dungeon/table/level/LevelProgress.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace kostka::dungeon {
namespace {

using combat::Combatant;
using combat::CombatantId;
using combat::Encounter;

Text nameOfStandIn()
{
    //: The name of the one token that stands for all the characters.
    return translate("DungeonTable", "Party");
}

/// A token stands in for the party only while the fight has no other character.
Result<combat::Table> withCharacters(const combat::Table& table)
{
    const QList<CombatantId> characters = table.fight.withRole(combat::Role::PlayerCharacter);
    const auto standIn = std::ranges::find_if(characters, [&](CombatantId id) {
        return !table.fight.find(id)->creature && table.fight.nameOf(id) == nameOfStandIn().toString();
    });
    if (standIn != characters.end() && characters.size() > 1)
        return after(table, combat::Remove{{*standIn}});
    if (!characters.isEmpty())
        return table;

    if (std::ranges::count(table.stored, combat::StoredKind::Party, &combat::Stored::kind) == 1) {
        const auto party = std::ranges::find(table.stored, combat::StoredKind::Party, &combat::Stored::kind);
        if (const auto joined = after(table, combat::Fetch{party->kind, party->name, true}))
            return joined;
    }
    constexpr int hitPoints = 100;
    return after(table, combat::AddCombatant{nameOfStandIn().toString(), hitPoints});
}

using IsLeftBehind = std::function<bool(const MapProgress&, const RoomMonster&, const Combatant&)>;

combat::Table withoutTracked(const combat::Table& table, const Expedition& expedition, const IsLeftBehind& isLeftBehind)
{
    combat::Remove removal;
    for (const MapProgress& progress : expedition.visitedMaps) {
        for (const TrackedMonster& each : progress.engagements) {
            if (const Combatant* combatant = combatantOf(each, table.fight);
                combatant && isLeftBehind(progress, each.roomMonster, *combatant))
                removal.places << combatant->id;
        }
    }
    return after(table, removal).value_or(table);
}

/// Its own square, or the nearest in its room where it fits and nobody stands.
QPoint squareInRoom(const DungeonLevel& level, const Encounter& fight, CombatantId id, QPoint own)
{
    const std::vector<SectorId> room = level.sectorsAround(own);
    const QSize size = combat::squaresOf(fight, id).size();
    const auto fits = [&](QPoint square) {
        const QRect squares(square, size);
        const auto isInRoom = [&](QPoint corner) {
            return std::ranges::binary_search(room, level.layout().at(corner));
        };
        const auto isInTheWay = [&](const Combatant& other) {
            return other.square && other.id != id && combat::squaresOf(fight, other.id).intersects(squares);
        };
        return std::ranges::all_of(
                   std::array{squares.topLeft(), squares.topRight(), squares.bottomLeft(), squares.bottomRight()},
                   isInRoom) &&
               std::ranges::none_of(fight.combatants, isInTheWay);
    };
    if (fits(own))
        return own;

    std::vector<QPoint> squares(room.size());
    std::ranges::transform(room, squares.begin(), [&](SectorId each) { return *level.layout().squareOf(each); });
    std::ranges::stable_sort(squares, {}, [&](QPoint square) { return (square - own).manhattanLength(); });
    const auto found = std::ranges::find_if(squares, fits);
    return found == squares.end() ? own : *found;
}

/// Of those that are in the fight and have no token.
void placeRoomMonsters(Encounter& fight, const DungeonLevel& level, const Expedition& expedition)
{
    const MapProgress progress = progressIn(level.adventure(), expedition, level.mapId());
    for (const TrackedMonster& each : progress.engagements) {
        const Combatant* combatant = combatantOf(each, fight);
        if (const auto own = level.squareOf(each.roomMonster.sector); own && combatant && !combatant->square)
            fight.edit(each.combatant).square = squareInRoom(level, fight, each.combatant, *own);
    }
}

/// Each takes the square of the one before.
combat::MoveTokens followInFile(const Encounter& fight, QPoint first)
{
    const QList<CombatantId> party = partyIn(fight);
    QList<QPoint> trail{first};
    for (const CombatantId id : party) {
        if (const QPoint square = *fight.find(id)->square; square != first)
            trail << square;
    }

    combat::MoveTokens move;
    for (qsizetype i = 0; i < party.size(); ++i)
        move.moves.append({party[i], trail.value(i, trail.constLast())});
    return move;
}

} // namespace

QList<CombatantId> partyIn(const Encounter& fight)
{
    QList<CombatantId> party;
    for (const combat::CombatSide side : {combat::CombatSide::Party, combat::CombatSide::Ally}) {
        for (const Combatant& combatant : fight.combatants) {
            if (combatant.side() == side && combatant.square && !combatant.isDefeated())
                party << combatant.id;
        }
    }
    return party;
}

std::optional<QPoint> squareOfParty(const Encounter& fight)
{
    const QList<CombatantId> party = partyIn(fight);
    return party.isEmpty() ? std::nullopt : fight.find(party.first())->square;
}

void recordParty(const DungeonLevel& level, const Encounter& fight, Expedition& expedition)
{
    if (const auto square = squareOfParty(fight))
        putParty(level.adventure(), expedition, {level.mapId(), level.layout().nearestTo(*square)});
}

Result<PartyStep> stepOfParty(const DungeonLevel& level, const Encounter& fight, Direction direction)
{
    const auto from = squareOfParty(fight);
    if (!from)
        return fail(translate("Combat", "There are no characters in the fight."));

    const auto noWay = fail(translate("DungeonTable", "There is no way through."));
    const QPoint to = squareBeside(*from, direction);
    const Place side{level.layout().at(*from), direction};
    const Partition partition = side.sector == nowhere ? Partition::Wall : partitionAt(level.map(), side);
    const bool looksLikeWall = partition == Partition::Secret || partition == Partition::Wall;

    const QLineF step(combat::middleOfSquare(*from), combat::middleOfSquare(to));
    for (qsizetype i = 0; i < fight.map->doors.size(); ++i) {
        const combat::MapPortal& door = fight.map->doors[i];
        if (door.isOpen || !combat::linesCross(step, door.line))
            continue;
        if (partition == Partition::Window)
            return noWay;
        if (door.kind == combat::PortalKind::SecretDoor && (looksLikeWall || !level.doorAt(door.line)))
            return fail(translate("DungeonTable", "The party has not found this secret door. Reveal it first."));
        return combat::Command(combat::SetDoor{i, true});
    }

    if (!looksLikeWall && partition != Partition::Window && leadsOffGrid(level.map(), level.layout(), side))
        return Location{level.mapId(), *level.map().exitOf(side)};
    if (combat::Walkways(*fight.map, *from).wayTo(to).size() != 1)
        return noWay;
    return combat::Command(followInFile(fight, to));
}

std::optional<Location> wayOnFrom(const DungeonLevel& level, QPoint square)
{
    const SectorId id = level.layout().at(square);
    if (id == nowhere)
        return std::nullopt;
    if (const auto way = wayOnFrom(level.adventure(), level.mapId(), id))
        return way;

    for (const Direction direction : allDirections) {
        if (leadsOffGrid(level.map(), level.layout(), {id, direction}))
            return Location{level.mapId(), *level.map().exitOf({id, direction})};
    }
    return std::nullopt;
}

std::optional<Location> wayOfParty(const DungeonLevel& level, const Encounter& fight, std::optional<QPoint> chosen)
{
    QList<QPoint> squares;
    for (const CombatantId id : partyIn(fight))
        squares << *fight.find(id)->square;
    if (chosen)
        squares.prepend(*chosen);

    for (const QPoint square : std::as_const(squares)) {
        if (const auto way = wayOnFrom(level, square))
            return way;
    }
    return std::nullopt;
}

combat::Table withoutRoomMonsters(const combat::Table& table, const Expedition& expedition)
{
    return withoutTracked(table, expedition,
                          [](const MapProgress& /*progress*/, const RoomMonster& /*monster*/,
                             const Combatant& combatant) { return !combatant.isAlly; });
}

Result<combat::Table> enterLevel(const combat::Table& table, const DungeonLevel& level, const Expedition& expedition,
                                 const DungeonLevel* former)
{
    const auto isLeftBehind = [&](const MapProgress& progress, const RoomMonster& monster, const Combatant& combatant) {
        const bool isOfLevel = progress.map == level.origin().map && level.squareOf(monster.sector);
        const bool follows = combatant.isAlly || (table.fight.hasStarted() && !combatant.hidden);
        return !isOfLevel && (combatant.isDefeated() || !follows);
    };

    combat::BattleMap map = mapWithProgress(level, expedition);
    map.entrance = level.squareOf(expedition.party).value_or(map.entrance);
    if (table.fight.map && LevelOrigin::of(*table.fight.map)) {
        map.fog = table.fight.map->fog;
        map.sightRange = table.fight.map->sightRange;
    }

    const bool staysOnMap =
        former && former->origin().dungeon == level.origin().dungeon && former->origin().map == level.origin().map;
    return withCharacters(withoutTracked(table, expedition, isLeftBehind)).and_then([&](combat::Table next) {
        for (const CombatantId id : next.fight.order()) {
            std::optional<QPoint>& square = next.fight.edit(id).square;
            const SectorId sector = staysOnMap && square ? former->layout().at(*square) : nowhere;
            square = sector == nowhere ? std::nullopt : level.squareOf(SectorMark::of(former->map(), sector));
        }
        placeRoomMonsters(next.fight, level, expedition);
        return after(next, combat::SetMap{map, true});
    });
}

std::vector<SectorId> roomToFight(const DungeonLevel& level, const Expedition& expedition, const Encounter& fight,
                                  std::optional<QPoint> chosen)
{
    QList<QPoint> squares;
    if (chosen)
        squares << *chosen;

    const combat::FogMask inSight = fight.map->fog == combat::FogMode::Sight ? fight.map->inSight() : combat::FogMask();
    for (const PlacedMonster& monster : level.map().monsters) {
        if (const auto square = level.layout().squareOf(monster.place.sector);
            square && inSight.contains(combat::middleOfSquare(*square)))
            squares << *square;
    }

    std::set<std::optional<qsizetype>> tried;
    for (const QPoint square : std::as_const(squares)) {
        if (!tried.insert(level.roomAt(square)).second)
            continue;
        std::vector<SectorId> room = level.sectorsAround(square);
        if (!monstersToMeet(level.adventure(), expedition, level.mapId(), room, fight).isEmpty())
            return room;
    }
    return {};
}

Result<combat::Table> meetMonsters(const combat::Table& table, const DungeonLevel& level, Expedition& expedition,
                                   const std::vector<SectorId>& room, const QList<combat::Creature>& bestiary)
{
    RoomEncounter encounter =
        RoomEncounter::of(level.adventure(), expedition, level.mapId(), room, table.fight, bestiary);
    for (combat::AddCreatures& band : encounter.bands)
        band.hidden = true;

    const auto addMonsters = [&](const combat::Table& next) { return after(next, combat::AddEncounter(encounter)); };
    return withCharacters(table).and_then(addMonsters).map([&](combat::Table next) {
        engage(level.adventure(), expedition, level.mapId(), encounter, next.fight);
        for (const TrackedMonster& each : progressIn(level.adventure(), expedition, level.mapId()).engagements) {
            if (encounter.roomMonsters.contains(each.roomMonster)) {
                next.fight.edit(each.combatant).square.reset();
                next.fight.edit(each.combatant).awaitsSight = true;
            }
        }
        placeRoomMonsters(next.fight, level, expedition);
        combat::settleMap(next.fight);
        return next;
    });
}

} // namespace kostka::dungeon
