#pragma once

#include "libgame/combat/map/BattleMap.h"
#include "libgame/combat/rules/Rules.h"

#include <vector>

namespace kostka::combat {

/// In a straight line, with diagonals counted as the rules do.
int feetBetween(Rules rules, QPoint from, QPoint to);

/// Along a way that starts after `from`.
int feetAlong(Rules rules, QPoint from, const QList<QPoint>& way);

/// The steps that walls, shut doors and rock allow, near one square.
class Walkways
{
public:
    static constexpr int farthest = 48; ///< squares in any direction

    /// With `known`, only squares whose middle it holds are entered.
    Walkways(const BattleMap& map, QPoint from, const FogMask* known = nullptr);

    /// The shortest, without its first square. Empty if there is none.
    QList<QPoint> wayTo(QPoint square) const;

    /// All that can be reached, the nearest first.
    const QList<QPoint>& reached() const { return m_reached; }

private:
    qsizetype indexOf(QPoint square) const;

    QRect m_area;
    QList<QPoint> m_reached;
    std::vector<int> m_cameFrom; ///< by square of the area; indexes m_reached, or is -1
};

} // namespace kostka::combat
