#pragma once

#include "libgame/combat/map/BattleMap.h"

namespace kostka::combat {

/// All that the players may know of a map's ground. It is built from what they know: its places count from the corner
/// of that, a secret door is a wall, and it has no rooms. Their tokens are in PlayerView.
///
/// The picture is the exception, as this library cannot cut one. Whoever paints it must show only what `known` holds,
/// and must never pass its bytes on. Walls and sketched lines may likewise reach a little way into the fog.
struct PlayersMap
{
    QSize size; ///< empty if they know nothing yet
    FogMask known;
    FogMask inSight;

    std::optional<MapPicture> picture;
    bool hasRock = false; ///< around the floor; otherwise all is floor
    QList<QPoint> floor;
    QList<QLineF> walls;
    QList<MapPortal> doors;
    QList<MapMark> marks;
    QList<SketchLine> sketch;

    /// The square of the whole map that is the first of the players'. It is not for them to know.
    static QPoint cornerIn(const BattleMap& map);

    static PlayersMap of(const BattleMap& map);

    bool operator==(const PlayersMap&) const = default;
};

} // namespace kostka::combat
