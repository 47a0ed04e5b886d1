#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

/// A sphere, cone, line or cube, laid on the map.
struct AreaOnMap
{
    Area area;
    QPointF origin; ///< the middle of what is round, and the tip or the middle of the near side of the rest
    QPointF toward; ///< any point in the direction of a cone, a line or a cube

    /// A polygon. A cone is as wide as it is long, or a quarter of a circle in Pathfinder.
    QList<QPointF> outline(Rules rules) const;

    /// Those whose middle it holds, unless a wall or a shut door lies between that and the origin.
    QList<QPoint> squares(const Encounter& encounter) const;

    /// Those with a token on one of its squares, in the order of turns.
    QList<CombatantId> covered(const Encounter& encounter) const;
};

} // namespace kostka::combat
