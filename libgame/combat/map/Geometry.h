#pragma once

#include <QLineF>
#include <QRect>

namespace kostka::combat {

QPoint squareAt(QPointF place);
QPointF middleOfSquare(QPoint square);

/// The squares that a line touches, and some beside them if it is slanted.
QRect squaresAround(const QLineF& line, double margin);

double distanceTo(const QLineF& line, QPointF place);
double distanceBetween(const QLineF& one, const QLineF& other);

/// Touching counts.
bool linesCross(const QLineF& one, const QLineF& other);

/// A path of one point is a line of no length.
QList<QLineF> linesAlong(const QList<QPointF>& path);

} // namespace kostka::combat
