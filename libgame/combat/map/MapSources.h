#pragma once

#include "libgame/combat/map/BattleMap.h"

namespace kostka::combat {

bool isUniversalVtt(const QByteArray& bytes);

/// With its picture, walls and doors. Lights are left out.
Result<BattleMap> readUniversalVtt(const QByteArray& bytes);

/// Where a picture's grid lies, in its pixels.
struct PictureGrid
{
    QPointF crossing; ///< of any two lines
    QSizeF square;

    /// From two crossings that lie so many squares apart. A count of 0 makes the squares square.
    static Result<PictureGrid> between(QPointF one, QPointF other, int columns, int rows);
};

/// It has no walls, so all of it lies under fog that is lifted by hand.
Result<BattleMap> mapOfPicture(const QByteArray& bytes, QSize pixels, const PictureGrid& grid);

} // namespace kostka::combat
