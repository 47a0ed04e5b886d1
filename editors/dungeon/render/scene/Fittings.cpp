#include "editors/dungeon/render/scene/Fittings.h"

#include "editors/dungeon/render/outdoors/Woodwork.h"
#include "editors/dungeon/render/scene/Stonework.h"
#include "editors/dungeon/render/scene/Surfaces.h"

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
constexpr double archRise = 75;
constexpr double archWidth = 26;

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

/// The stones round the doorway. They overlap it a little, which hides the cut in the wall.
void paintArch(QPainter& painter)
{
    QPainterPath arch(doorway.bottomLeft());
    const QRectF curve(doorway.topLeft(), QSizeF(doorway.width(), 2 * archRise));
    arch.arcTo(curve, 180, -180);
    arch.lineTo(doorway.bottomRight());

    const Stonework stone{.pieces = {1, 1}, .colour = 0xb4ab9a, .variant = 0xb4ab9a, .mortar = 0xb4ab9a, .relief = 0};
    QPen stones(paintStonework(stone, {128, 128}), archWidth, Qt::CustomDashLine, Qt::FlatCap);
    stones.setDashPattern({1.55, 0.09});
    painter.strokePath(arch, QPen(QColor(0, 0, 0, 60), archWidth + 14));
    painter.strokePath(arch, QPen(outline, archWidth + 4));
    painter.strokePath(arch, stones);

    // The inner edge is in shadow, as if the wall were thick.
    painter.save();
    painter.setClipPath(arch);
    painter.strokePath(arch, QPen(QColor(0, 0, 0, 70), archWidth));
    painter.restore();

    const double middle = doorway.center().x();
    painter.setPen(QPen(outline, 2));
    painter.setBrush(stones.brush());
    painter.drawPolygon(QPolygonF({{middle - 21, 20}, {middle + 21, 20}, {middle + 14, 61}, {middle - 14, 61}}));
}

void paintPlankDoor(QPainter& painter)
{
    constexpr int planks = 6;
    const double width = doorway.width() / planks;
    const Stonework wood{.bond = Stonework::Bond::Chequers,
                         .pieces = {1, planks},
                         .colour = 0xa06c38,
                         .variant = 0x8c5a2e,
                         .mortar = 0x24160c,
                         .joint = 1.5F,
                         .wobble = 0.6F,
                         .roughness = 0.2F,
                         .grain = 1};

    painter.drawImage(doorway, paintStonework(wood, {400, 300}).transformed(QTransform().rotate(90)));

    for (const double y : {108.0, 255.0}) {
        paintSlab(painter, {doorway.left(), y, doorway.width(), 18}, iron);
        for (int i = 0; i < planks; ++i)
            paintBall(painter, {doorway.left() + (i + 0.5) * width, y + 9}, 3.5, iron.lighter());
    }

    painter.setPen(QPen(brass, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(318, 196), 13, 13);
    paintBall(painter, {318, 182}, 6, brass);
}

/// The only visible hint of a secret door.
void paintCracks(QPainter& painter)
{
    painter.setPen(QPen(QColor(0, 0, 0, 62), 1.3));
    painter.drawPolyline(QPolygonF(
        {{152, 320}, {150, 240}, {153, 170}, {150, 66}, {240, 63}, {349, 66}, {347, 150}, {350, 250}, {348, 320}}));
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

void paintGlow(QPainter& painter)
{
    const QRectF bounds = boundsOf(Fitting::Glow);
    QRadialGradient glow(bounds.center(), bounds.width() / 2);
    glow.setColorAt(0, QColor(0xff, 0xc4, 0x60, 190));
    glow.setColorAt(0.35, QColor(0xff, 0xa0, 0x38, 75));
    glow.setColorAt(0.7, QColor(0xff, 0x90, 0x30, 22));
    glow.setColorAt(1, QColor(0xff, 0x90, 0x30, 0));
    painter.fillRect(bounds, glow);
}

/// `phase` goes from 0 to 1.
void paintTorch(QPainter& painter, double phase)
{
    paintSlab(painter, {-6, -22, 12, 74}, oak, 4);
    paintSlab(painter, {-15, 14, 30, 10}, iron);

    const double angle = 2 * std::numbers::pi * phase;
    for (const auto& [size, colour] : {std::pair{1.0, QColor(0xf0, 0x6a, 0x1a)},
                                       {0.72, QColor(0xff, 0xb8, 0x30)},
                                       {0.42, QColor(0xff, 0xf6, 0xc8)}}) {
        const double sway = 6 * std::sin(angle + 4 * size);
        QPainterPath flame({0, 0});
        flame.cubicTo({-34, -10}, {-7 - sway, -38}, {sway, -64 + 6 * std::sin(2 * angle + 7 * size)});
        flame.cubicTo({8 - sway, -40}, {32, -12}, {0, 0});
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

/// It is clear enough for the wall to show inside.
void paintNiche(QPainter& painter)
{
    const QRectF opening = boundsOf(Fitting::Niche) - (QMarginsF() + 3);
    const QRectF back = opening - QMarginsF(18, 10, 18, 14);

    painter.setPen(QPen(QColor(0x9c, 0x95, 0x88), 6));
    painter.setBrush(QColor(0x10, 0x0c, 0x08, 185));
    painter.drawRect(opening);
    painter.fillRect(back, QColor(0, 0, 0, 120));

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x74, 0x6b, 0x5e));
    painter.drawPolygon(
        QPolygonF({opening.bottomLeft(), back.bottomLeft(), back.bottomRight(), opening.bottomRight()}));
}

} // namespace

QRectF boundsOf(Fitting fitting)
{
    switch (fitting) {
    case Fitting::Arch: return doorway + QMarginsF(archWidth, archWidth, archWidth, 0);
    case Fitting::Niche: return {0, 0, 180, 110};
    case Fitting::Lever: return {-28, -76, 56, 152};
    case Fitting::Glow: return {-170, -215, 340, 340};
    case Fitting::Torch: return {-24, -100, 48, 156};
    case Fitting::Banner: return {-84, -118, 168, 222};
    case Fitting::Plaque: return {-81, -51, 162, 102};
    case Fitting::Window: return {-72, -90, 144, 140};
    case Fitting::Fence: return {0, 196, 500, 124};
    case Fitting::Keyhole:
    case Fitting::Button: return {-33, -33, 66, 66};
    default: return doorway;
    }
}

int frameCountOf(Fitting fitting)
{
    return fitting == Fitting::Lever ? 25 : fitting == Fitting::Torch ? 12 : 1;
}

QImage fittingPicture(Fitting fitting, int frame)
{
    // Painted at a high resolution, so that edges stay sharp from close by. A glow has no edges, and needs less.
    const double detail = fitting == Fitting::Glow ? 0.4 : 1.6;
    const QRectF bounds = boundsOf(fitting);

    QImage image((bounds.size() * detail).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setWindow(bounds.toRect());

    switch (fitting) {
    case Fitting::Arch: paintArch(painter); break;
    case Fitting::Door: paintPlankDoor(painter); break;
    case Fitting::Gate: paintBars(painter); break;
    case Fitting::Cracks: paintCracks(painter); break;
    case Fitting::Niche: paintNiche(painter); break;
    case Fitting::Lever: paintLever(painter, frame / (frameCountOf(fitting) - 1.0)); break;
    case Fitting::Glow: paintGlow(painter); break;
    case Fitting::Torch: paintTorch(painter, double(frame) / frameCountOf(fitting)); break;
    case Fitting::Banner: paintBanner(painter); break;
    case Fitting::Plaque: paintPlaque(painter); break;
    case Fitting::Window: paintWindow(painter, boundsOf(fitting) - (QMarginsF() + 11)); break;
    case Fitting::Fence: paintFence(painter); break;
    case Fitting::Keyhole: paintKeyhole(painter); break;
    case Fitting::Button: paintButton(painter);
    }
    return image;
}

double doorwayTop(double x)
{
    const double fromMiddle = (x - doorway.center().x()) / (doorway.width() / 2);
    if (std::abs(fromMiddle) >= 1)
        return wallSize.height();
    return doorway.top() + archRise * (1 - std::sqrt(1 - fromMiddle * fromMiddle));
}

} // namespace kostka::dungeon
