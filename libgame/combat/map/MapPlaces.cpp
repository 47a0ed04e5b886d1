#include "libgame/combat/map/MapPlaces.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/map/Walking.h"

#include <algorithm>

namespace kostka::combat {

MoveTokens gatheringAt(const Encounter& encounter, const QList<CombatantId>& ids, QPoint square)
{
    // A gap around a hidden token would betray it.
    FogMask taken;
    for (const Combatant& other : encounter.combatants) {
        if (!ids.contains(other.id) && !other.hidden && !other.isDefeated())
            taken |= FogMask::ofSquares(squaresOf(encounter, other.id));
    }

    const Walkways ways(*encounter.map, square);
    MoveTokens command;
    for (const CombatantId id : ids) {
        const QSize size = squaresOf(encounter, id).size();
        const auto free =
            std::ranges::find_if(ways.reached(), [&](QPoint each) { return !touches(taken, {each, size}); });
        command.moves.append({id, free == ways.reached().end() ? square : *free});
        taken |= FogMask::ofSquares({command.moves.last().second, size});
    }
    return command;
}

std::optional<qsizetype> roomAt(const BattleMap& map, QPoint square)
{
    std::optional<qsizetype> found;
    qint64 least = 0;
    for (qsizetype i = 0; i < map.rooms.size(); ++i) {
        qint64 area = 0;
        bool holds = map.rooms[i].floor.isEmpty() && squareAt(map.rooms[i].label) == square;
        for (const QRect& part : map.rooms[i].floor) {
            area += qint64(part.width()) * part.height();
            holds = holds || part.contains(square);
        }
        if (holds && (!found || area < least)) {
            found = i;
            least = area;
        }
    }
    return found;
}

FogMask spotsOfRoomAt(const BattleMap& map, QPointF place)
{
    const auto room = roomAt(map, squareAt(place));
    FogMask spots;
    for (const QRect& part : room ? map.rooms[*room].floor : QList<QRect>())
        spots |= FogMask::ofSquares(part);
    if (!spots.isEmpty())
        return spots;
    return map.walls.isEmpty() ? FogMask::ofSquares({squareAt(place), QSize(1, 1)}) : sightFrom(map, place);
}

} // namespace kostka::combat
