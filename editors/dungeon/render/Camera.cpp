#include "editors/dungeon/render/Camera.h"

#include <QRectF>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {

Camera Camera::at(Place place, double quarters)
{
    constexpr double standsBack = 0.38;

    Camera camera{.sector = place.sector, .heading = int(place.direction) + quarters};
    camera.position = QPointF(0.5, 0.5) - camera.ahead() * standsBack;
    return camera;
}

Camera Camera::stepping(Place place, Direction direction, SectorId into, double progress)
{
    Camera camera = at(place);
    camera.position += unitStep(direction) * progress;

    if (!QRectF(0, 0, 1, 1).contains(camera.position)) {
        camera.position -= unitStep(direction);
        camera.sector = into;
    }
    return camera;
}

QPointF Camera::ahead() const
{
    const double angle = heading * std::numbers::pi / 2;
    return {std::sin(angle), -std::cos(angle)};
}

QPointF unitStep(Direction direction)
{
    const Cell cell = Cell().beside(direction);
    return QPoint(cell.x, cell.y);
}

} // namespace kostka::dungeon
