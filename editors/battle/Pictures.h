#pragma once

#include "libgame/battle/Scenario.h"

#include <QColor>
#include <QCursor>
#include <QPixmap>

class QPainter;

namespace kostka::battle {

QColor colourOf(Side side);

/// A square picture that faces right. A name that we have no picture for gets the side's infantry.
QPixmap unitPicture(const UnitType& type, Side side, double width, double pixelRatio);
QPixmap obstaclePicture(const Obstacle& obstacle, double width, double pixelRatio);

/// Paints a picture with its top left at `corner`, mirrored if it should face left.
void paintFacing(QPainter& painter, QPointF corner, const QPixmap& picture, bool facesLeft);

/// A stack's count on a plate in its side's colour. The plate's shape tells the sides apart too.
void paintCount(QPainter& painter, const QRectF& plate, const Stack& stack);

QCursor moveCursor(double pixelRatio);
QCursor shotCursor(double pixelRatio);

/// A sword that points along `degrees`, clockwise from the right.
QCursor swordCursor(double degrees, double pixelRatio);

} // namespace kostka::battle
