#pragma once

#include "editors/dungeon/render/plan/PlanSquare.h"
#include "libgame/dungeon/edit/PlanIndex.h"

#include <QImage>

namespace kostka::dungeon {

struct World;

/// Paints what the party has seen of its layer, on parchment, with the north up. It gives away no secret.
/// Keep one for each view: with what it remembers, painting costs only as much as the view shows.
class AutomapPainter
{
public:
    /// `zoom` is the length of a cell in the painter's units. The middle shows the party, or what lies `pan` cells off.
    void paint(QPainter& painter, const QRect& rect, const World& world, int zoom, QPointF pan = {});

private:
    void paintGround(QPainter& painter, const World& world, const SideReader& sides, SectorId id);
    void paintWalls(QPainter& painter, const World& world, const SideReader& sides, SectorId id);
    void paintSymbols(QPainter& painter, const Map& map, Place party);
    const QImage& stampOf(const PlanMark& mark, double pixelRatio);

    PlanIndex m_index;
    QImage m_parchment;
    int m_zoom = 0;
    std::map<std::tuple<Symbol, Direction, double>, QImage> m_stamps; ///< at that zoom, by the pixel ratio too
    std::vector<PlanMark> m_marks;                                    ///< of the picture that is being painted
};

} // namespace kostka::dungeon
