#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

/// Plain text on paper. Sizes are in the painter's units, which should be small enough to make them 10 or more.
namespace kostka::dungeon {

QFont printFont(int size, bool isBold = false);
QFont headingFont(int size);

/// One line, shortened if it does not fit, in the middle of the box's height.
void printLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               Qt::Alignment alignment = Qt::AlignLeft);

/// Breaks a paragraph into lines, and stops after `mostLines`.
QStringList wrappedLines(const QString& text, const QFont& font, double width, qsizetype mostLines);

/// A number of the key: white on a black disc, which widens to fit.
void printKeyNumber(QPainter& painter, QPointF centre, const QString& label, int size);
QSizeF sizeOfKeyNumber(const QString& label, int size);

} // namespace kostka::dungeon
