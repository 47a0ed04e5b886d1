#include "editors/combat/map/MapTool.h"

#include "editors/combat/map/MapCanvas.h"

#include <cmath>

namespace kostka::combat {

const Encounter& MapTool::fight() const
{
    return m_canvas.fight();
}

void MapTool::setPreview(const MapPreview& preview)
{
    m_preview = preview;
    m_canvas.update();
}

Text titleOf(PortalKind kind)
{
    return kind == PortalKind::Door         ? translate("MapPanel", "Door")
           : kind == PortalKind::SecretDoor ? translate("MapPanel", "Secret door")
                                            : translate("MapPanel", "Window or bars");
}

QString feetText(int feet)
{
    return translate("MapPanel", "%1 ft.").arg(feet).toString();
}

QPointF snapped(QPointF place, double step)
{
    return QPointF(std::round(place.x() / step), std::round(place.y() / step)) * step;
}

QRect squaresBetween(QPointF one, QPointF other)
{
    return squaresAround({one, other}, 0);
}

} // namespace kostka::combat
