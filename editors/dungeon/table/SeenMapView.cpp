#include "editors/dungeon/table/SeenMapView.h"

#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/render/Camera.h"
#include "editors/dungeon/render/plan/PlanPainter.h"
#include "editors/dungeon/table/PartyToken.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

/// The player window is dark whatever the theme.
QPalette nightPalette()
{
    QPalette palette(QColor(0x23, 0x29, 0x31), QColor(0x16, 0x1a, 0x20));
    palette.setColor(QPalette::Base, QColor(0x16, 0x1a, 0x20));
    return palette;
}

} // namespace

SeenMapView::SeenMapView()
{
    setObjectName("seen-map");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSpokenName(this, translate("DungeonTable", "What the party has seen"));
}

void SeenMapView::showMap(const SeenMap& seen)
{
    m_seen = seen;
    m_plan.follow({.maps = {seen.map}}, MapId());
    update();
}

void SeenMapView::paintEvent(QPaintEvent* /*event*/)
{
    // Across the shorter side of the window.
    constexpr double fewestCells = 9;
    constexpr double mostCells = 21;

    QPainter painter(this);
    painter.fillRect(rect(), nightPalette().base());
    if (!m_seen.map.has(m_seen.map.start.sector))
        return;

    const Cell party = m_seen.map.sector(m_seen.map.start.sector).cell;
    const QRectF bounds = QRectF(m_plan.index().boundsOf(party.layer)) + (QMarginsF() + 1);
    const double shorter = std::min(width(), height());
    const double fitting = std::min(width() / bounds.width(), height() / bounds.height());
    const double cellSize = std::clamp(fitting, shorter / mostCells, shorter / fewestCells);

    painter.translate(QRectF(rect()).center());
    painter.scale(cellSize, cellSize);
    painter.translate(-(fitting >= cellSize ? bounds : PlanPainter::rectOf(party)).center());

    PlanPainter(painter, nightPalette(), m_plan)
        .paintLayer(party.layer, painter.transform().inverted().mapRect(QRectF(rect())));
    for (const Place opening : std::as_const(m_seen.openings))
        paintOpening(painter, opening);
    paintPartyToken(painter, party);
}

/// The floor fades away into the dark.
void SeenMapView::paintOpening(QPainter& painter, Place opening) const
{
    const Square& square = m_plan.square(opening.sector);
    const QLineF edge = PlanPainter::edgeOf(square.cell, opening.direction, 0.06);
    const QPointF outward = unitStep(opening.direction) * 0.7;

    QColor ground = PlanInks::forScreen(nightPalette())[m_plan.groundOf(square)];
    QLinearGradient fading(edge.center(), edge.center() + outward);
    fading.setColorAt(0.2, ground);
    ground.setAlpha(0);
    fading.setColorAt(1, ground);

    painter.fillRect(QRectF(edge.p1(), edge.p2() + outward).normalized(), fading);
}

} // namespace kostka::dungeon
