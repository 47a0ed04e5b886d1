#include "editors/dungeon/render/outdoors/Plants.h"

#include "editors/dungeon/render/scene/Stonework.h"
#include "libgame/core/Random.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr double plantPixels = 340; ///< in a sector

/// From -1 to 1.
double jitter(Random& random)
{
    return random.between(-1000, 1000) / 1000.0;
}

/// `light` goes from 0, deep in the shade, to 1. Leaves in the sun are yellower.
QColor leafColour(double hue, double light)
{
    light = std::clamp(light, 0.0, 1.0);
    return QColor::fromHsvF(float((hue - 38 * light) / 360), float(0.62 - 0.1 * light), float(0.17 + 0.55 * light));
}

void paintLeaf(QPainter& painter, QPointF at, QPointF along, const QColor& colour)
{
    const QPointF aside(-0.55 * along.y(), 0.55 * along.x());
    const std::array corners{at - along, at + aside, at + along, at - aside};
    painter.setBrush(colour);
    painter.drawConvexPolygon(corners.data(), int(corners.size()));
}

/// A crown is clumps of leaves. Both are lit from the upper left.
void paintCrown(QPainter& painter, const QRectF& crown, double hue, int clumps, Random& random)
{
    const double radius = 0.17 * crown.width();
    const QPointF reach(crown.width() / 2 - radius - 8, crown.height() / 2 - 0.8 * radius - 8);

    for (int clump = 0; clump < clumps; ++clump) {
        // A spiral from the rim inwards, so that the middle lies in front.
        const double out = std::sqrt(1 - double(clump) / clumps) * (0.92 + 0.08 * jitter(random));
        const QPointF spot = out * QPointF(std::cos(2.4 * clump), std::sin(2.4 * clump));
        const QPointF centre = crown.center() + QPointF(spot.x() * reach.x(), spot.y() * reach.y());
        const double light = 0.5 - 0.12 * spot.x() - 0.22 * spot.y() + 0.08 * jitter(random);

        painter.setBrush(leafColour(hue, light - 0.36));
        painter.drawEllipse(centre, 0.8 * radius, 0.62 * radius);

        for (int leaf = 0; leaf < 130; ++leaf) {
            const double angle = std::numbers::pi * jitter(random);
            const QPointF offset =
                std::sqrt(std::abs(jitter(random))) * QPointF(std::cos(angle), 0.8 * std::sin(angle));
            paintLeaf(painter, centre + offset * radius,
                      7 * QPointF(std::cos(angle + jitter(random)), std::sin(angle + jitter(random))),
                      leafColour(hue, light - 0.12 * offset.x() - 0.34 * offset.y() + 0.13 * jitter(random)));
        }
    }
}

void paintTrunk(QPainter& painter, QSizeF size, double width, QRgb colour)
{
    const double x = size.width() / 2;
    const double foot = size.height() - 2;
    const double fork = 0.6 * size.height();

    QPainterPath trunk({x - 1.7 * width, foot});
    trunk.quadTo({x - 0.7 * width, foot - width}, {x - 0.8 * width, fork});
    trunk.lineTo({x - 3 * width, 0.42 * size.height()});
    trunk.lineTo({x, fork - 1.5 * width});
    trunk.lineTo({x + 3 * width, 0.42 * size.height()});
    trunk.lineTo({x + 0.8 * width, fork});
    trunk.quadTo({x + 0.7 * width, foot - width}, {x + 1.7 * width, foot});

    const Stonework bark{.bond = Stonework::Bond::Rubble,
                         .pieces = {10, 2},
                         .colour = colour,
                         .variant = QColor(colour).darker(125).rgb(),
                         .mortar = 0x2c241c,
                         .joint = 0,
                         .bevel = 4,
                         .relief = 2};
    painter.fillPath(trunk, paintStonework(bark, {96, 96}));

    QLinearGradient round(x - width, 0, x + width, 0);
    round.setStops({{0, QColor(0, 0, 0, 40)}, {0.3, Qt::transparent}, {1, QColor(0, 0, 0, 150)}});
    painter.fillPath(trunk, round);
}

/// Tiers of drooping twigs, from the bottom up.
void paintNeedles(QPainter& painter, QSizeF size, Random& random)
{
    constexpr int tiers = 11;
    constexpr double hue = 152;

    for (int tier = tiers; tier > 0; --tier) {
        const double spread = (size.width() / 2 - 16) * tier / tiers;
        const QPointF tip(size.width() / 2, 12 + 0.072 * size.height() * (tier - 1));
        const double drop = 0.1 * size.height();

        painter.setBrush(leafColour(hue, 0));
        painter.drawConvexPolygon(
            QPolygonF({tip, tip + QPointF(0.9 * spread, drop), tip + QPointF(-0.9 * spread, drop)}));

        for (int twig = 0; twig < 45 * tier; ++twig) {
            const double across = jitter(random);
            const double down = std::sqrt(std::abs(jitter(random)));
            paintLeaf(painter, tip + down * QPointF(across * spread, drop * (1.15 - 0.15 * across * across)),
                      {7 * across + jitter(random), 6},
                      leafColour(hue, 0.05 + 0.35 * down * down - 0.16 * across + 0.12 * jitter(random)));
        }
    }
}

} // namespace

QSizeF sizeOf(Plant plant)
{
    switch (plant) {
    case Plant::Oak: return {1.3, 1.55};
    case Plant::Birch: return {0.95, 1.5};
    case Plant::Fir: return {0.95, 1.8};
    default: return {0.62, 0.36};
    }
}

QImage plantPicture(Plant plant)
{
    const QSizeF size = sizeOf(plant) * plantPixels * (plant == Plant::Bush ? 1.5 : 1);
    QImage image(size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    Random random{quint64(plant) + 1};

    if (plant != Plant::Bush)
        paintTrunk(painter, size, plant == Plant::Oak ? 20 : 11, plant == Plant::Birch ? 0xe4e0d4 : 0x76583c);

    if (plant == Plant::Fir)
        paintNeedles(painter, size, random);
    else if (plant == Plant::Bush)
        paintCrown(painter, {0, 0, size.width(), 1.22 * size.height()}, 122, 16, random);
    else
        paintCrown(painter, {0, 0, size.width(), 0.7 * size.height()}, plant == Plant::Oak ? 124 : 104, 30, random);
    return image;
}

QImage hedgeSurface(QSize size)
{
    constexpr double hue = 128;

    QImage image(size, QImage::Format_RGB32);
    image.fill(leafColour(hue, 0));

    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    Random random{5};
    for (int leaf = 0; leaf < 7000; ++leaf) {
        const QPointF at{double(random.below(size.width())), double(random.below(size.height()))};
        const double angle = std::numbers::pi * jitter(random);
        const double swell = std::sin(10 * std::numbers::pi * at.x() / size.width() + 2 * std::sin(at.y() / 25));
        const QColor colour =
            leafColour(hue, 0.62 - 0.5 * at.y() / size.height() + 0.08 * swell + 0.2 * jitter(random));
        const QPointF along = 7 * QPointF(std::cos(angle), std::sin(angle));

        paintLeaf(painter, at, along, colour);
        if (at.x() < 8 || at.x() > size.width() - 8)
            paintLeaf(painter, at + QPointF(at.x() < 8 ? size.width() : -size.width(), 0), along, colour);
    }
    return image;
}

QImage grassSurface(QSize size)
{
    const Stonework turf{.bond = Stonework::Bond::Rubble,
                         .pieces = {9, 9},
                         .colour = 0x66883e,
                         .variant = 0x5a7e3a,
                         .mortar = 0x60823c,
                         .joint = 0,
                         .bevel = 20,
                         .relief = 0,
                         .wobble = 9,
                         .roughness = 1.3F};
    QImage image = paintStonework(turf, size);

    QPainter painter(&image);
    Random random{3};
    for (int blade = 0; blade < 6000; ++blade) {
        const QPoint root{random.below(size.width()), random.below(size.height())};
        painter.setPen(leafColour(118, 0.62 + 0.3 * jitter(random)));
        painter.drawLine(root, root + QPoint{random.between(-4, 4), random.between(-4, 4)});
    }

    painter.setPen(Qt::NoPen);
    for (int flower = 0; flower < 14; ++flower) {
        painter.setBrush(flower % 3 == 0 ? QColor(0xf0, 0xd0, 0x48) : QColor(0xf0, 0xf0, 0xe0));
        painter.drawEllipse(QPoint{random.between(4, size.width() - 4), random.between(4, size.height() - 4)}, 2, 2);
    }
    return image;
}

QImage pathBetween(const QImage& path, const QImage& grass, int verges)
{
    QImage image = path;
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(grass);

    Random random{7};
    const double side = image.width();
    for (const Direction direction : allDirections) {
        if ((verges >> int(direction) & 1) == 0)
            continue;

        // Drawn along the north side, and turned.
        const QTransform turn =
            QTransform().translate(side / 2, side / 2).rotate(90.0 * int(direction)).translate(-side / 2, -side / 2);
        QPolygonF verge({QPointF(side + 1, -1), QPointF(-1, -1)});
        for (int x = -1; x <= image.width() + 3; x += 3)
            verge << QPointF(
                x, side * (0.15 + 0.025 * std::sin(4 * std::numbers::pi * x / side) + 0.022 * jitter(random)));
        painter.drawPolygon(turn.map(verge));
    }
    return image;
}

} // namespace kostka::dungeon
