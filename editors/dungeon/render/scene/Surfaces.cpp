#include "editors/dungeon/render/scene/Surfaces.h"

#include "editors/dungeon/render/outdoors/Plants.h"
#include "editors/dungeon/render/outdoors/Woodwork.h"
#include "editors/dungeon/render/scene/Stonework.h"
#include "libgame/core/Random.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace kostka::dungeon {
namespace {

constexpr QSize groundSize(400, 400);
constexpr QSize featureSize(256, 256);

// clang-format off
Stonework stoneworkOf(Look look)
{
    using enum Stonework::Bond;

    //                                     pieces    colour    variant   mortar  joint bevel relief wobble roughness, moss, veins, grain
    switch (look) {
    case Look::Brick:      return {Courses,  {7, 11}, 0xb8653f, 0x86473a, 0x857a68, 1.8F, 4,  2,    1.2F, 0.8F};
    case Look::Moss:       return {Courses,  {5, 6},  0x909888, 0x6c786e, 0x252b20, 2,    17, 7,    5,    1.2F, 0.72F};
    case Look::Cave:       return {Rubble,   {5, 4},  0x94866f, 0x6d6a62, 0x38322b, 0,    42, 17,   9,    1.9F, 0.45F};
    case Look::Crypt:      return {Courses,  {3, 5},  0x868c9c, 0x686c80, 0x22222e, 1.5F, 6,  3,    1,    0.6F, 0, 0.16F};
    case Look::Ice:        return {Rubble,   {4, 3},  0x9fd2ea, 0x5f9ccc, 0xeafaff, 0,    46, 15,   3,    0.2F, 0, 0.5F};
    case Look::Sandstone:  return {Courses,  {4, 5},  0xdab67a, 0xbd915a, 0x6a4c2c, 1.2F, 7,  3,    1.6F, 0.6F, 0, 0, 0.25F};
    case Look::Flagstones: return {Courses,  {3, 4},  0x958c7e, 0x77746f, 0x35302a, 2,    10, 3,    3.5F, 0.9F};
    case Look::Planks:
    case Look::Beams:      return {Courses,  {1, 8},  0xa2723f, 0x7d532f, 0x2a1b10, 1.2F, 4,  2,    0.6F, 0.2F, 0, 0, 1};
    case Look::Earth:      return {Rubble,   {9, 9},  0x7f6b54, 0x6e5f4f, 0x655542, 0,    20, 1.5F, 9,    1.7F};
    case Look::Cobbles:    return {Rubble,   {7, 7},  0x969688, 0x70766c, 0x2f3324, 1.5F, 15, 6,    2.5F, 0.7F, 0.55F};
    case Look::Marble:     return {Chequers, {4, 4},  0xb4b2b0, 0x434858, 0x25252c, 0.8F, 3,  1,    0,    0.1F, 0, 0.35F};
    case Look::Coffers:    return {Chequers, {3, 3},  0x60667c, 0x60667c, 0x9a9eac, 11,   24, -14,  0,    0.5F};
    case Look::Timbered:
    case Look::Panels:     return {Rubble,   {4, 3},  0xe4d6b8, 0xdccdac, 0xe0d2b2, 0,    20, 0,    9,    0.55F};
    case Look::Cottage:    return {Rubble,   {12, 10}, 0xc4b8a0, 0x968e82, 0x746c5e, 1.2F, 8, 3.5F, 2,    0.8F, 0.3F};
    case Look::Path:       return {Rubble,   {11, 11}, 0xac9670, 0xa48e6a, 0xa8926c, 0,   16, 0,    9,    1.1F};
    case Look::Carpet:     return {Chequers, {2, 2},  0x8c282c, 0x802428, 0xb8904c, 3,    3,  0,    0,    0.3F, 0, 0, 0.3F};
    default:               return {Courses,  {4, 5},  0xaba08e, 0x84817e, 0x38322b, 2,    11, 5,    3,    1.1F};
    }
}

Stonework stoneworkOf(FloorSurface feature)
{
    using enum Stonework::Bond;

    switch (feature) {
    case FloorSurface::Water:
    case FloorSurface::Whirlpool: return {Rubble,   {5, 5},  0x2a6a92, 0x28668f, 0x4f98b8, 0.8F, 22, 0,    12,   0.1F, 0, 0.22F};
    case FloorSurface::Lava:      return {Rubble,   {4, 4},  0x6a2010, 0xe0500f, 0xffcc40, 3,    12, -2,   8,    1.6F};
    case FloorSurface::Acid:      return {Rubble,   {5, 5},  0x549418, 0x62a41c, 0x9ccc3c, 1,    16, 0,    12,   0.2F};
    case FloorSurface::Runes:     return {Chequers, {1, 1},  0x24286a, 0x24286a, 0x24286a, 0,    1,  0,    0,    0.8F};
    case FloorSurface::Plate:     return {Chequers, {1, 1},  0xb3a486, 0xb3a486, 0x3a342c, 3,    16, 7,    1,    0.7F};
    case FloorSurface::Steps:     return {Courses,  {2, 8},  0xb0a694, 0x989288, 0x2c2823, 1.2F, 6,  3.5F, 0.8F, 0.6F};
    default:                 return {Chequers, {14, 1}, 0xb8b0a0, 0xb0a898, 0x8a8274, 1,    8,  7,    0,    0.5F};
    }
}
// clang-format on

/// Shadow towards the floor and the ceiling is what makes a room look solid.
void darkenTopAndBottom(QPainter& painter)
{
    QLinearGradient shadow(0, 0, 0, wallSize.height());
    shadow.setColorAt(0, QColor(0, 0, 0, 140));
    shadow.setColorAt(0.2, Qt::transparent);
    shadow.setColorAt(0.84, Qt::transparent);
    shadow.setColorAt(1, QColor(0, 0, 0, 120));
    painter.fillRect(QRect({}, wallSize), shadow);
}

void paintSkullFrieze(QPainter& painter)
{
    constexpr QColor recess(0x26, 0x25, 0x32);
    painter.setPen(QPen(QColor(0x92, 0x96, 0xa6), 4));
    painter.setBrush(recess);
    painter.drawRect(-10, 16, wallSize.width() + 20, 46);

    painter.setPen(Qt::NoPen);
    for (int x = 25; x < wallSize.width(); x += 50) {
        QRadialGradient bone(x - 4, 30, 26);
        bone.setColorAt(0, QColor(0xe0, 0xd8, 0xc0));
        bone.setColorAt(1, QColor(0x78, 0x70, 0x66));
        painter.setBrush(bone);
        painter.drawEllipse(QPoint(x, 37), 15, 14);
        painter.drawRoundedRect(x - 9, 44, 18, 14, 4, 4);

        painter.setBrush(recess);
        for (const int side : {-1, 1}) {
            painter.drawEllipse(QPoint(x + 6 * side, 40), 4, 4);
            painter.drawRect(QRectF(x + 3 * side - 0.5, 52, 1, 6));
        }
        painter.drawPolygon(QPolygon({{x, 44}, {x + 2, 49}, {x - 2, 49}}));
    }
}

void paintZigzagFrieze(QPainter& painter)
{
    painter.setPen(QPen(QColor(0x9c, 0x3f, 0x2a, 220), 5));
    painter.setBrush(QColor(0x1f, 0x74, 0x80, 190));
    painter.drawRect(-10, 30, wallSize.width() + 20, 32);

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xec, 0xc8, 0x70, 220));
    for (int x = 0; x < wallSize.width(); x += 25)
        painter.drawPolygon(QPolygon({{x, 58}, {x + 12, 35}, {x + 25, 58}}));
}

void paintBeams(QPainter& painter)
{
    constexpr int width = 56;
    const Stonework oak{.pieces = {1, 1},
                        .colour = 0x6c4526,
                        .variant = 0x6c4526,
                        .mortar = 0x22150c,
                        .bevel = 9,
                        .wobble = 1,
                        .roughness = 0.3F,
                        .grain = 1};
    const QImage beam = paintStonework(oak, {groundSize.width(), width}).transformed(QTransform().rotate(90));

    for (const int x : {72, 272}) {
        for (const int shadow : {6, 13, 22})
            painter.fillRect(x - shadow, 0, width + 2 * shadow, groundSize.height(), QColor(0, 0, 0, 45));
        painter.drawImage(x, 0, beam);
    }
}

void paintCarpetPattern(QPainter& painter)
{
    painter.setPen(QPen(QColor(0xc8, 0xa0, 0x58), 3));
    for (const QPoint centre : {QPoint(100, 100), QPoint(300, 100), QPoint(100, 300), QPoint(300, 300)}) {
        for (const int size : {78, 48, 18}) {
            painter.setBrush(size == 48 ? QColor(0x26, 0x34, 0x58) : QColor(0x6c, 0x1c, 0x24));
            painter.drawPolygon(QPolygon({{0, -size}, {size, 0}, {0, size}, {-size, 0}}).translated(centre));
        }
    }
}

/// Pebbles, or bubbles.
void scatterBeads(QPainter& painter, int count, const QColor& colour)
{
    Random random{colour.rgb()};
    painter.setPen(QPen(QColor(0, 0, 0, 50), 1.5));

    for (int bead = 0; bead < count; ++bead) {
        const int radius = random.between(2, 7);
        const int x = random.between(10, painter.window().width() - 10);
        const int y = random.between(10, painter.window().height() - 10);

        QRadialGradient light(x - 2, y - 2, 1.5 * radius);
        light.setColorAt(0, colour.lighter(random.between(100, 130)));
        light.setColorAt(1, colour.darker(150));
        painter.setBrush(light);
        painter.drawEllipse(QPoint(x, y), radius + 1, radius);
    }
}

// These three paint round the origin.

void paintVortex(QPainter& painter)
{
    QRadialGradient deep(0, 0, 125);
    deep.setColorAt(0, QColor(0x04, 0x10, 0x24));
    deep.setColorAt(0.7, QColor(0x1c, 0x52, 0x80, 230));
    deep.setColorAt(1, QColor(0x2c, 0x6f, 0x9c, 0));
    painter.fillRect(-128, -128, 256, 256, deep);

    QPainterPath arm({8, 0});
    arm.cubicTo({40, 50}, {-50, 90}, {-116, 20});
    arm.cubicTo({-50, 70}, {30, 44}, {8, 0});
    for (int turn = 0; turn < 6; ++turn) {
        painter.rotate(60);
        painter.fillPath(arm, QColor(0xd0, 0xf0, 0xff, 190));
    }
}

void paintRuneCircle(QPainter& painter)
{
    for (const auto& [width, alpha] : {std::pair{12, 50}, {3, 255}}) {
        painter.setPen(QPen(QColor(0x8f, 0xe8, 0xff, alpha), width, Qt::SolidLine, Qt::RoundCap));
        for (const int radius : {102, 76, 20})
            painter.drawEllipse(QPoint(), radius, radius);

        for (int rune = 0; rune < 12; ++rune) {
            painter.rotate(30);
            painter.drawPolyline(QPolygon({{-7, 83}, {rune % 3 * 6 - 6, 95}, {7, 83 + rune % 2 * 12}}));
            if (rune % 2 == 0)
                painter.drawLine(-66, 38, 66, 38);
        }
    }
}

void paintPlateCarving(QPainter& painter)
{
    painter.setPen(QPen(QColor(0x30, 0x28, 0x1c, 130), 7));
    painter.drawEllipse(QPoint(), 78, 78);
    painter.drawPolygon(QPolygon({{0, -52}, {52, 0}, {0, 52}, {-52, 0}}));
}

} // namespace

QImage wallSurface(Look look)
{
    const bool isLeafy = look == Look::Trees || look == Look::Hedge;
    QImage image = isLeafy ? hedgeSurface(wallSize) : paintStonework(stoneworkOf(look), wallSize);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    if (look == Look::Crypt)
        paintSkullFrieze(painter);
    else if (look == Look::Sandstone)
        paintZigzagFrieze(painter);
    else if (look == Look::Timbered)
        paintTimberedFront(painter);
    else if (look == Look::Cottage)
        paintCottageFront(painter);
    else if (look == Look::Panels)
        paintPanelling(painter);
    darkenTopAndBottom(painter);
    return image;
}

QImage groundSurface(Look look)
{
    if (look == Look::Grass)
        return grassSurface(groundSize);

    // Rows that are shifted in turn meet at the picture's edge only if their number is even.
    Stonework work = stoneworkOf(look);
    work.pieces.rheight() += work.bond == Stonework::Bond::Courses ? work.pieces.height() % 2 : 0;
    work.relief = std::min(work.relief, 8.0F);

    // Frost tells a floor of ice from the walls.
    if (look == Look::Ice) {
        work.colour = 0xd8e8f0;
        work.variant = 0xaccadf;
    }

    QImage image = paintStonework(work, groundSize);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    if (look == Look::Earth || look == Look::Path)
        scatterBeads(painter, 60, QColor(0x8c, 0x80, 0x70));
    else if (look == Look::Beams)
        paintBeams(painter);
    else if (look == Look::Carpet)
        paintCarpetPattern(painter);
    return image;
}

QImage featureSurface(FloorSurface feature)
{
    QImage image = paintStonework(stoneworkOf(feature), featureSize);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    if (feature == FloorSurface::Acid)
        scatterBeads(painter, 30, QColor(0xc8, 0xf0, 0x60));

    painter.translate(QRectF(image.rect()).center());
    if (feature == FloorSurface::Whirlpool)
        paintVortex(painter);
    else if (feature == FloorSurface::Runes)
        paintRuneCircle(painter);
    else if (feature == FloorSurface::Plate)
        paintPlateCarving(painter);
    return image;
}

} // namespace kostka::dungeon
