#pragma once

#include <QCursor>

/// The pointer says what a click will do.
namespace kostka::battle {

QCursor moveCursor(double pixelRatio);
QCursor shotCursor(double pixelRatio);
QCursor hourglassCursor(double pixelRatio);

/// A sword that points along `degrees`, clockwise from the right.
QCursor swordCursor(double degrees, double pixelRatio);

} // namespace kostka::battle
