#include "libgame/combat/map/MapCommands.h"

#include "libgame/combat/commands/Run.h"
#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/map/Walking.h"

#include <algorithm>
#include <functional>

namespace kostka::combat {

namespace {

Result<> checkHasMap(const Encounter& encounter)
{
    return encounter.map ? Result<>() : fail(translate("BattleMap", "The fight has no map."));
}

/// For whatever may change what is seen.
Result<> changeMap(Encounter& encounter, const std::function<void(BattleMap&)>& change)
{
    return checkHasMap(encounter).and_then([&] {
        change(*encounter.map);
        encounter.map->sight.reset();
        return encounter.map->validate();
    });
}

Result<> moveToken(Encounter& encounter, CombatantId id, QPoint square, bool mustWalk)
{
    BattleMap& map = *encounter.map;
    const Combatant& combatant = *encounter.find(id);
    const QRect from = squaresOf(encounter, id);
    const bool looks =
        map.fog == FogMode::Sight && combatant.isCharacter() && !combatant.hidden && !combatant.isDefeated();

    // A way through the unknown would show the players a route that nobody chose.
    const FogMask known = mustWalk || looks ? map.known() : FogMask();
    const QList<QPoint> way = mustWalk || looks ? Walkways(map, from.topLeft(), &known).wayTo(square) : QList<QPoint>();
    if (mustWalk && way.isEmpty() && square != from.topLeft())
        return fail(translate("BattleMap", "%1 knows no way there.").arg(combatant.name));
    if (!map.squares().contains(square))
        return fail(translate("BattleMap", "That square is not on the map."));

    if (looks) {
        // Looking from every step of a long way would hold the window.
        constexpr qsizetype mostLooks = 12;
        QList<QPointF> eyes;
        for (qsizetype i = 0; i + 1 < way.size(); i += 1 + way.size() / mostLooks)
            eyes << middleOf(QRect(way[i], from.size()));
        map.seen |= sightFrom(map, eyes);
    }
    encounter.edit(id).square = square;
    return {};
}

/// Takes out of the walls what lies along the door, which could otherwise never be passed.
void cutDoorway(QList<QLineF>& walls, const QLineF& door)
{
    constexpr double nearness = 0.15;
    QList<QLineF> rests;
    walls.removeIf([&](const QLineF& wall) {
        const double length = wall.length();
        const auto shareOf = [&](QPointF place) {
            return QPointF::dotProduct(place - wall.p1(), wall.p2() - wall.p1()) / (length * length);
        };
        if (length == 0)
            return false;

        const double from = std::max(0.0, std::min(shareOf(door.p1()), shareOf(door.p2())));
        const double to = std::min(1.0, std::max(shareOf(door.p1()), shareOf(door.p2())));
        if ((to - from) * length < std::min(nearness, length / 2) || distanceTo(door, wall.pointAt(from)) > nearness ||
            distanceTo(door, wall.pointAt(to)) > nearness)
            return false;

        // The rests end at the door, so that no sight slips past it.
        const bool runsAlong = shareOf(door.p1()) < shareOf(door.p2());
        if (from > 0)
            rests << QLineF(wall.p1(), runsAlong ? door.p1() : door.p2());
        if (to < 1)
            rests << QLineF(runsAlong ? door.p2() : door.p1(), wall.p2());
        return true;
    });
    walls << rests;
}

/// The first character who is put somewhere shows where the party comes in, and the others follow.
void letPartyArrive(Encounter& encounter, const MoveTokens& command)
{
    const auto first = std::ranges::find_if(
        command.moves, [&](const auto& move) { return encounter.find(move.first)->isCharacter(); });
    if (!encounter.map->awaitsParty || first == command.moves.end())
        return;

    encounter.map->awaitsParty = false;
    encounter.map->entrance = first->second;
    for (const CombatantId id : encounter.order()) {
        const bool isMoved = std::ranges::any_of(command.moves, [id](const auto& move) { return move.first == id; });
        if (!isMoved && encounter.find(id)->side() != CombatSide::Enemy && encounter.map->fog == FogMode::Sight)
            encounter.edit(id).square.reset();
    }
}

} // namespace

Result<> SetMap::apply(Encounter& encounter) const
{
    const auto isOff = [this](const Combatant& each) { return each.square && !map->squares().contains(*each.square); };
    if (!map || !keepsTokens || std::ranges::any_of(encounter.combatants, isOff))
        takeTokensOff(encounter);

    // Those that the players have met are not new to them on another map, so they get their tokens now.
    encounter.map = map;
    return map ? changeMap(encounter, [](BattleMap& /*map*/) {}).map([&] { placeTokens(encounter); }) : Result<>();
}

Text SetMap::stepName() const
{
    //: Follows "Undo:", as do the next seven.
    return translate("BattleMap", "change of map");
}

Result<> MoveTokens::apply(Encounter& encounter) const
{
    Result<> done = checkHasMap(encounter);
    for (const std::pair<CombatantId, QPoint>& move : moves) {
        done = done.and_then([&] { return checkTargets(encounter, {move.first}); }).and_then([&] {
            return moveToken(encounter, move.first, move.second, mustWalk);
        });
    }
    return done.map([&] { letPartyArrive(encounter, *this); });
}

Text MoveTokens::stepName() const
{
    return translate("BattleMap", "move on the map");
}

Result<> SetDoor::apply(Encounter& encounter) const
{
    if (encounter.map && (door < 0 || door >= encounter.map->doors.size()))
        return fail(translate("BattleMap", "The map has no such door."));

    return changeMap(encounter, [this](BattleMap& map) {
        MapPortal& portal = map.doors[door];
        portal.isOpen = isOpen;
        portal.kind = portal.kind == PortalKind::SecretDoor ? PortalKind::Door : portal.kind;
    });
}

Text SetDoor::stepName() const
{
    return translate("BattleMap", "opening or shutting a door");
}

Result<> PaintFog::apply(Encounter& encounter) const
{
    return checkHasMap(encounter).map([&] {
        BattleMap& map = *encounter.map;
        FogMask onMap = spots;
        onMap &= FogMask::ofSquares(map.squares());
        if (reveals) {
            map.seen |= onMap;
            map.covered -= onMap;
            return;
        }

        // What nobody sees just now is only forgotten, so that it can be discovered again.
        map.seen -= onMap;
        if (map.fog == FogMode::Sight)
            onMap &= map.sight.value_or(PartySight()).spots;
        if (map.fog != FogMode::ByHand)
            map.covered |= onMap;
        if (map.sight)
            map.seen |= map.sight->spots;
    });
}

Text PaintFog::stepName() const
{
    return translate("BattleMap", "painting the fog");
}

Result<> SetFog::apply(Encounter& encounter) const
{
    return checkRange(sightRange.value_or(1), 1, BattleMap::longestSight).and_then([&] {
        return changeMap(encounter, [this](BattleMap& map) {
            map.fog = mode;
            map.sightRange = sightRange.value_or(map.sightRange);
            if (forgets)
                map.seen = map.covered = {};
        });
    });
}

Text SetFog::stepName() const
{
    return translate("BattleMap", "change of fog");
}

Result<> DrawOnMap::apply(Encounter& encounter) const
{
    return changeMap(encounter, [this](BattleMap& map) {
        map.sketch << sketch;
        map.walls << walls;
        for (const MapPortal& door : doors)
            cutDoorway(map.walls, door.line);
        map.doors << doors;
        map.marks << marks;
    });
}

Text DrawOnMap::stepName() const
{
    return translate("BattleMap", "drawing");
}

Result<> EraseOnMap::apply(Encounter& encounter) const
{
    const QList<QLineF> strokes = linesAlong(path);
    QRect near;
    for (const QLineF& stroke : strokes)
        near |= squaresAround(stroke, radius);
    const auto isTouched = [&](const QLineF& line) {
        return near.intersects(squaresAround(line, 0)) && std::ranges::any_of(strokes, [&](const QLineF& stroke) {
                   return distanceBetween(stroke, line) <= radius;
               });
    };

    return changeMap(encounter, [&](BattleMap& map) {
        if (map.sketch.removeIf(
                [&](const SketchLine& line) { return std::ranges::any_of(linesAlong(line.points), isTouched); }) > 0)
            return;
        map.marks.removeIf(
            [&](const MapMark& mark) { return isTouched({middleOfSquare(mark.square), middleOfSquare(mark.square)}); });
        map.doors.removeIf([&](const MapPortal& door) { return isTouched(door.line); });
        map.walls.removeIf(isTouched);
    });
}

Text EraseOnMap::stepName() const
{
    return translate("BattleMap", "erasing");
}

Result<> SetRoom::apply(Encounter& encounter) const
{
    if (encounter.map && (index < 0 || index > encounter.map->rooms.size() - (room ? 0 : 1)))
        return fail(translate("BattleMap", "The map has no such room."));

    return changeMap(encounter, [this](BattleMap& map) {
        if (index < map.rooms.size())
            map.rooms.removeAt(index);
        if (room)
            map.rooms.insert(index, *room);
    });
}

Text SetRoom::stepName() const
{
    return translate("BattleMap", "notes on a room");
}

} // namespace kostka::combat
