#include "editors/battle/field/Cursors.h"

#include "editors/common/Art.h"

namespace kostka::battle {
namespace {

QPixmap cursorPicture(const QString& name, double pixelRatio)
{
    constexpr int cursorSize = 32;
    return svgPicture(QString(":/battle/cursors/%1.svg").arg(name), cursorSize, pixelRatio);
}

} // namespace

QCursor moveCursor(double pixelRatio)
{
    return QCursor(cursorPicture("crosshair", pixelRatio));
}

QCursor shotCursor(double pixelRatio)
{
    return QCursor(cursorPicture("shot", pixelRatio));
}

QCursor hourglassCursor(double pixelRatio)
{
    return QCursor(cursorPicture("hourglass", pixelRatio));
}

QCursor swordCursor(double degrees, double pixelRatio)
{
    const QTransform turn = QTransform().rotate(qRound(degrees));
    return QCursor(cursorPicture("sword", pixelRatio).transformed(turn, Qt::SmoothTransformation));
}

} // namespace kostka::battle
