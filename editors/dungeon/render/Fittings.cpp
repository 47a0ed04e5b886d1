#include "editors/dungeon/render/Fittings.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr QColor iron(0x4a, 0x4e, 0x55);
constexpr QColor brass(0xd0, 0xa5, 0x48);
constexpr QColor oak(0x86, 0x57, 0x2e);
constexpr QColor outline(0x19, 0x16, 0x14);

constexpr QRectF doorway(140, 42, 220, 278);

/// A bar, plank or plate that is lit from the left.
void paintSlab(QPainter& painter, const QRectF& rect, const QColor& colour, double rounding = 2)
{
    QLinearGradient light(rect.topLeft(), rect.topRight());
    light.setColorAt(0, colour.lighter(135));
    light.setColorAt(0.35, colour);
    light.setColorAt(1, colour.darker(140));

    painter.setPen(QPen(outline, 1.5));
    painter.setBrush(light);
    painter.drawRoundedRect(rect, rounding, rounding);
}

void paintBall(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QRadialGradient light(centre - QPointF(radius, radius) / 3, radius * 1.3);
    light.setColorAt(0, colour.lighter(170));
    light.setColorAt(1, colour.darker(150));

    painter.setPen(QPen(outline, 1));
    painter.setBrush(light);
    painter.drawEllipse(centre, radius, radius);
}

QPainterPath archPath()
{
    QPainterPath arch(doorway.bottomLeft());
    arch.arcTo(QRectF(doorway.topLeft(), QSizeF(doorway.width(), 150)), 180, -180);
    arch.lineTo(doorway.bottomRight());
    return arch;
}

void paintPlankDoor(QPainter& painter)
{
    constexpr int planks = 6;
    const double width = doorway.width() / planks;

    for (int i = 0; i < planks; ++i)
        paintSlab(painter, {doorway.left() + i * width, doorway.top(), width, doorway.height()},
                  oak.darker(100 + i * 7 % 20));

    for (const double y : {108.0, 255.0}) {
        paintSlab(painter, {doorway.left(), y, doorway.width(), 18}, iron);
        for (int i = 0; i < planks; ++i)
            paintBall(painter, {doorway.left() + (i + 0.5) * width, y + 9}, 3.5, iron.lighter());
    }

    painter.setPen(QPen(brass, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(322, 196), 13, 13);
    paintBall(painter, {322, 182}, 6, brass);
}

void paintBars(QPainter& painter)
{
    for (int y = 90; y < doorway.bottom(); y += 64)
        paintSlab(painter, {doorway.left(), double(y), doorway.width(), 9}, iron);

    for (int x = 157; x < doorway.right(); x += 30) {
        paintSlab(painter, {double(x), doorway.top(), 9, doorway.height() - 14}, iron.lighter(125));
        const double foot = doorway.bottom() - 14;
        painter.drawPolygon(QPolygonF({{x - 1.0, foot}, {x + 10.0, foot}, {x + 4.5, doorway.bottom()}}));
    }
}

void paintLever(QPainter& painter, double pulled)
{
    paintSlab(painter, {-25, -44, 50, 88}, iron, 8);
    paintSlab(painter, {-6, -30, 12, 60}, outline, 5);
    for (const QPointF rivet : {QPointF(-16, -35), QPointF(16, -35), QPointF(-16, 35), QPointF(16, 35)})
        paintBall(painter, rivet, 3, brass);

    // Halfway, the handle points at the viewer.
    const double angle = pulled * std::numbers::pi;
    const double tip = -58 * std::cos(angle);
    paintSlab(painter, QRectF(-4.5, 0, 9, tip).normalized(), oak.lighter(130));
    paintBall(painter, {0, 0}, 8, iron.lighter());
    paintBall(painter, {0, tip}, 12 + 3 * std::sin(angle), QColor(0xc0, 0x39, 0x2b));
}

void paintTorch(QPainter& painter)
{
    QRadialGradient glow({0, -45}, 190);
    glow.setColorAt(0, QColor(0xff, 0xb8, 0x50, 170));
    glow.setColorAt(0.4, QColor(0xff, 0x98, 0x30, 55));
    glow.setColorAt(1, QColor(0xff, 0x90, 0x30, 0));
    painter.fillRect(QRectF(-190, -235, 380, 380), glow);

    paintSlab(painter, {-6, -22, 12, 74}, oak, 4);
    paintSlab(painter, {-15, 14, 30, 10}, iron);

    painter.setPen(Qt::NoPen);
    for (const auto& [size, colour] : {std::pair{1.0, QColor(0xf0, 0x6a, 0x1a)},
                                       {0.72, QColor(0xff, 0xb8, 0x30)},
                                       {0.42, QColor(0xff, 0xf6, 0xc8)}}) {
        QPainterPath flame({0, 0});
        flame.cubicTo({-34, -10}, {-6, -38}, {2, -66});
        flame.cubicTo({8, -40}, {32, -12}, {0, 0});
        painter.fillPath(QTransform().translate(0, -24).scale(size, size).map(flame), colour);
    }
    paintSlab(painter, {-12, -28, 24, 12}, iron);
}

void paintBanner(QPainter& painter)
{
    painter.setPen(QPen(brass, 4));
    painter.setBrush(QColor(0x8c, 0x22, 0x26));
    painter.drawPolygon(QPolygonF({{-56, -104}, {56, -104}, {56, 96}, {0, 62}, {-56, 96}}));

    paintSlab(painter, {-72, -112, 144, 9}, oak, 4);
    paintBall(painter, {-74, -107.5}, 7, brass);
    paintBall(painter, {74, -107.5}, 7, brass);

    // The crest is a die.
    painter.translate(0, -24);
    painter.rotate(45);
    paintSlab(painter, {-26, -26, 52, 52}, brass, 8);
    for (const QPointF pip : {QPointF(-13, -13), QPointF(13, -13), QPointF(0, 0), QPointF(-13, 13), QPointF(13, 13)})
        paintBall(painter, pip, 4, outline);
}

void paintPlaque(QPainter& painter)
{
    paintSlab(painter, {-78, -48, 156, 96}, brass.darker(125), 7);
    for (const QPointF rivet : {QPointF(-68, -38), QPointF(68, -38), QPointF(-68, 38), QPointF(68, 38)})
        paintBall(painter, rivet, 3.5, iron.lighter());

    QPen words(QColor(0x45, 0x32, 0x12), 4, Qt::CustomDashLine, Qt::RoundCap);
    words.setDashPattern({4, 2.5, 2, 2.5, 6, 2.5});
    for (int y = -24; y <= 24; y += 16) {
        words.setDashOffset(y + 24);
        painter.setPen(words);
        painter.drawLine(-52, y, 52, y);
    }
}

void paintKeyhole(QPainter& painter)
{
    paintSlab(painter, {-19, -30, 38, 60}, brass, 10);

    painter.setBrush(outline);
    painter.drawEllipse(QPointF(0, -7), 6, 6);
    painter.drawPolygon(QPolygonF({{-2, -4}, {2, -4}, {5, 16}, {-5, 16}}));
}

void paintButton(QPainter& painter)
{
    paintSlab(painter, {-30, -30, 60, 60}, iron, 8);
    paintBall(painter, {0, 0}, 22, outline);
    paintBall(painter, {0, 0}, 17, brass);
}

} // namespace

void paintNiche(QPainter& painter, const QRectF& opening)
{
    const QRectF back = opening - (QMarginsF() + std::min(opening.width(), opening.height()) / 7);

    painter.setPen(QPen(outline, 3));
    painter.setBrush(QColor(0x2e, 0x29, 0x24));
    painter.drawRect(opening);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x5e, 0x56, 0x4c));
    painter.drawPolygon(
        QPolygonF({opening.bottomLeft(), back.bottomLeft(), back.bottomRight(), opening.bottomRight()}));
    painter.fillRect(back, QColor(0x1c, 0x19, 0x16));
}

void paintDoorway(QPainter& painter, Look look, double opened)
{
    const QPainterPath arch = archPath();

    painter.save();
    painter.strokePath(arch, QPen(outline, 50));
    QPen archStones(QColor(0x9c, 0x95, 0x88), 44, Qt::CustomDashLine, Qt::FlatCap);
    archStones.setDashPattern({0.9, 0.07});
    painter.strokePath(arch, archStones);

    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(arch, Qt::black);

    // Behind the wall, so that the wall hides what slides up into it.
    QImage leaf(painter.viewport().size(), QImage::Format_ARGB32_Premultiplied);
    leaf.fill(Qt::transparent);
    QPainter leafPainter(&leaf);
    leafPainter.setRenderHint(QPainter::Antialiasing);
    leafPainter.translate(0, -opened * (doorway.height() - 26));
    (look == Look::Gate ? paintBars : paintPlankDoor)(leafPainter);
    leafPainter.end();

    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.drawImage(0, 0, leaf);
    painter.restore();
}

void paintOrnament(QPainter& painter, Look look, QPointF centre, double pulled)
{
    painter.save();
    painter.translate(centre);

    switch (look) {
    case Look::Lever: paintLever(painter, pulled); break;
    case Look::Torch: paintTorch(painter); break;
    case Look::Banner: paintBanner(painter); break;
    case Look::Keyhole: paintKeyhole(painter); break;
    case Look::Button: paintButton(painter); break;
    default: paintPlaque(painter);
    }
    painter.restore();
}

} // namespace kostka::dungeon
