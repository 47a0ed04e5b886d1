#include "libgame/combat/map/Geometry.h"

#include <algorithm>
#include <cmath>

namespace kostka::combat {

QPoint squareAt(QPointF place)
{
    // Far beyond any map, and still safe to count with.
    constexpr double farthest = 1e6;
    const auto whole = [&](double value) {
        return std::isnan(value) ? -1 : int(std::floor(std::clamp(value, -farthest, farthest)));
    };
    return {whole(place.x()), whole(place.y())};
}

QPointF middleOfSquare(QPoint square)
{
    return QPointF(square) + QPointF(0.5, 0.5);
}

QRect squaresAround(const QLineF& line, double margin)
{
    const QRectF box = QRectF(line.p1(), line.p2()).normalized().adjusted(-margin, -margin, margin, margin);
    return {squareAt(box.topLeft()), squareAt(box.bottomRight())};
}

double distanceTo(const QLineF& line, QPointF place)
{
    const QPointF along = line.p2() - line.p1();
    const double squaredLength = QPointF::dotProduct(along, along);
    const double share = squaredLength > 0 ? QPointF::dotProduct(place - line.p1(), along) / squaredLength : 0;
    const QPointF gap = place - line.pointAt(std::clamp(share, 0.0, 1.0));
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

double distanceBetween(const QLineF& one, const QLineF& other)
{
    if (one.intersects(other) == QLineF::BoundedIntersection)
        return 0;
    return std::min({distanceTo(one, other.p1()), distanceTo(one, other.p2()), distanceTo(other, one.p1()),
                     distanceTo(other, one.p2())});
}

bool linesCross(const QLineF& one, const QLineF& other)
{
    constexpr double roundingError = 1e-6;

    // Most pairs are told apart by this, which takes no roots.
    const auto isAllOnOneSide = [](const QLineF& line, const QLineF& of) {
        const auto side = [&](QPointF place) {
            return of.dx() * (place.y() - of.y1()) - of.dy() * (place.x() - of.x1());
        };
        const double least = roundingError * (std::abs(of.dx()) + std::abs(of.dy()));
        const double first = side(line.p1());
        const double second = side(line.p2());
        return std::min(first, second) > least || std::max(first, second) < -least;
    };
    return !isAllOnOneSide(one, other) && !isAllOnOneSide(other, one) && distanceBetween(one, other) < roundingError;
}

QList<QLineF> linesAlong(const QList<QPointF>& path)
{
    QList<QLineF> lines;
    for (qsizetype i = path.size() == 1 ? 0 : 1; i < path.size(); ++i)
        lines << QLineF(path[std::max<qsizetype>(0, i - 1)], path[i]);
    return lines;
}

} // namespace kostka::combat
