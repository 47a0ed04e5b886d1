#include "editors/dungeon/render/outdoors/Woodwork.h"

#include "editors/dungeon/render/scene/Stonework.h"
#include "editors/dungeon/render/scene/Surfaces.h"

namespace kostka::dungeon {
namespace {

QImage timberPicture(QRgb colour)
{
    return paintStonework({.pieces = {1, 1},
                           .colour = colour,
                           .variant = colour,
                           .mortar = 0x22150c,
                           .joint = 0.5F,
                           .bevel = 7,
                           .relief = 3,
                           .wobble = 1,
                           .roughness = 0.35F,
                           .grain = 1},
                          {320, 36});
}

void paintTimber(QPainter& painter, const QImage& timber, const QLineF& line, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(line.p1());
    painter.rotate(-line.angle());

    const QRectF body(0, -width / 2, line.length(), width);
    painter.fillRect(body + QMarginsF(0, 2.5, 0, 2.5), QColor(0, 0, 0, 45));
    painter.drawImage(body, timber);
    painter.restore();
}

void paintSideWindows(QPainter& painter)
{
    for (const QRectF& opening : windowsOfFront)
        paintWindow(painter, opening);
}

} // namespace

void paintTimberedFront(QPainter& painter)
{
    const Stonework footing{
        .pieces = {8, 2}, .colour = 0xa09a8c, .variant = 0x7c7872, .mortar = 0x48423a, .joint = 1.2F};
    painter.drawImage(0, 280, paintStonework(footing, {wallSize.width(), 40}));

    const QImage timber = timberPicture(0x5e3e24);
    for (const QLineF& brace :
         {QLineF(135, 275, 250, 50), QLineF(365, 275, 250, 50), QLineF(0, 200, 130, 200), QLineF(370, 200, 500, 200)})
        paintTimber(painter, timber, brace, 14);
    for (const double x : {0.0, 130.0, 370.0, 500.0})
        paintTimber(painter, timber, {x, 0, x, 280}, 20);
    for (const double y : {44.0, 276.0})
        paintTimber(painter, timber, {-10, y, 510, y}, 18);

    paintSideWindows(painter);
}

void paintCottageFront(QPainter& painter)
{
    paintTimber(painter, timberPicture(0x5e3e24), {-10, 36, 510, 36}, 22);
    paintSideWindows(painter);
}

void paintPanelling(QPainter& painter)
{
    constexpr int rail = 196;

    const Stonework boards{.bond = Stonework::Bond::Chequers,
                           .pieces = {1, 12},
                           .colour = 0x94643a,
                           .variant = 0x865832,
                           .mortar = 0x2a1b10,
                           .joint = 1,
                           .bevel = 4,
                           .relief = 2,
                           .wobble = 0.5F,
                           .roughness = 0.2F,
                           .grain = 1};
    painter.drawImage(
        0, rail,
        paintStonework(boards, {wallSize.height() - rail, wallSize.width()}).transformed(QTransform().rotate(90)));

    const QImage timber = timberPicture(0x6c4526);
    for (const double y : {12.0, double(rail), 312.0})
        paintTimber(painter, timber, {-10, y, 510, y}, 16);
    for (const double x : {0.0, 500.0})
        paintTimber(painter, timber, {x, 0, x, 320}, 28);
}

void paintFence(QPainter& painter)
{
    const QImage timber = timberPicture(0xa88458);
    for (const double y : {232.0, 286.0})
        paintTimber(painter, timber, {-10, y, 510, y + 2}, 13);
    for (int picket = 0; picket < 10; ++picket) {
        const double x = 25 + 50 * picket;
        paintTimber(painter, timber, {x + picket % 3 - 1, 200.0 + picket * 7 % 11, x, 320}, 19);
    }
}

void paintWindow(QPainter& painter, const QRectF& opening)
{
    QLinearGradient glass(opening.topLeft(), opening.bottomRight());
    glass.setStops({{0, QColor(0xb8, 0xd4, 0xe4)}, {0.45, QColor(0x5c, 0x80, 0x9c)}, {1, QColor(0x2c, 0x3c, 0x50)}});
    painter.fillRect(opening, glass);

    const QImage timber = timberPicture(0x7c5430);
    const QPointF middle = opening.center();
    paintTimber(painter, timber, {middle.x(), opening.top(), middle.x(), opening.bottom()}, 4);
    paintTimber(painter, timber, {opening.left(), middle.y(), opening.right(), middle.y()}, 4);
    paintTimber(painter, timber, {opening.topLeft(), opening.bottomLeft()}, 8);
    paintTimber(painter, timber, {opening.topRight(), opening.bottomRight()}, 8);
    for (const double y : {opening.top(), opening.bottom()})
        paintTimber(painter, timber, {opening.left() - 9, y, opening.right() + 9, y}, 11);
}

} // namespace kostka::dungeon
