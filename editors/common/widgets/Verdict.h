#pragma once

class QPainter;
class QRectF;
class QString;

namespace kostka {

/// Paints how a game ended across the middle of `area`.
void paintVerdict(QPainter& painter, const QRectF& area, const QString& headline, const QString& detail);

} // namespace kostka
