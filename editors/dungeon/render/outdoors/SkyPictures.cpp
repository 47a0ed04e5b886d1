#include "editors/dungeon/render/outdoors/SkyPictures.h"

#include "libgame/core/Random.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr QSize skySize(1024, 300);

struct SkyColours
{
    QRgb zenith;
    QRgb middle;
    QRgb horizon;
    QRgb cloud;
    QRgb cloudShade;
    QRgb land;
    int clouds; ///< all the way round
};

SkyColours coloursOf(Sky sky)
{
    switch (sky) {
    case Sky::Dusk: return {0x2c3468, 0x9a6488, 0xf8b070, 0xffc8a0, 0x6a4870, 0x30283c, 26};
    case Sky::Night: return {0x050818, 0x0c1430, 0x24345a, 0x485478, 0x161c34, 0x080c18, 10};
    case Sky::Overcast: return {0x6c7682, 0x929ca4, 0xbcc2c4, 0xbcc2c8, 0x68707c, 0x3c4c44, 70};
    default: return {0x3c78cc, 0x78aee4, 0xd4e6f0, 0xffffff, 0xb4c4dc, 0x3c6c48, 26};
    }
}

QColor between(const QColor& from, const QColor& to, double share)
{
    const auto part = [&](int one, int other) { return qRound(one + (other - one) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

/// An ellipse that fades towards its rim.
void paintPuff(QPainter& painter, QPointF centre, QSizeF radii, QColor colour, int alpha)
{
    const QRectF bounds(centre - QPointF(radii.width(), radii.height()), 2 * radii);
    if (!bounds.intersects(painter.window()))
        return;

    QRadialGradient fade(0.5, 0.5, 0.5);
    fade.setCoordinateMode(QGradient::ObjectMode);
    colour.setAlpha(alpha);
    fade.setColorAt(0.3, colour);
    colour.setAlpha(0);
    fade.setColorAt(1, colour);
    painter.fillRect(bounds, fade);
}

/// All of them are drawn for each quarter, so that those on its edges carry on in the next.
void paintClouds(QPainter& painter, const SkyColours& colours, Direction direction)
{
    const int round = 4 * skySize.width();
    Random random{11};

    for (int cloud = 0; cloud < colours.clouds; ++cloud) {
        const int x =
            (cloud * round / colours.clouds + random.below(120) + round + 300 - int(direction) * skySize.width()) %
                round -
            300;
        const int y = random.between(25, 225);

        // Those near the horizon are farther away.
        const double size = (0.35 + (225 - y) / 260.0) * random.between(70, 120) / 100;
        for (int puff = 0; puff < 22; ++puff) {
            const int across = random.between(-100, 100);
            const bool isUnder = puff < 8;
            const double rise = isUnder ? -6 : random.below(32) * (1 - std::abs(across) / 115.0);
            paintPuff(painter, QPointF(x + across * size, y - rise * size),
                      QSizeF(isUnder ? 56 : 36, isUnder ? 14 : 19) * size, isUnder ? colours.cloudShade : colours.cloud,
                      150);
        }
    }
}

void paintLights(QPainter& painter, Sky sky, Direction direction)
{
    const auto paintDisc = [&](QPointF centre, double radius, QRgb glow, QRgb colour) {
        paintPuff(painter, centre, QSizeF(12, 8) * radius, glow, 50);
        paintPuff(painter, centre, QSizeF(3, 3) * radius, glow, 130);
        painter.setBrush(QColor(colour));
        painter.drawEllipse(centre, radius, radius);
    };

    Random random{quint64(direction) + 1};
    for (int star = 0; sky == Sky::Night && star < 220; ++star) {
        const QPointF at{double(random.below(skySize.width())), double(random.below(250))};
        painter.setBrush(QColor(0xe8, 0xf0, 0xff, random.between(60, 255)));
        painter.drawEllipse(at, star % 12 == 0 ? 1.2 : 0.7, star % 12 == 0 ? 1.2 : 0.7);
    }

    if (sky == Sky::Day && direction == Direction::South)
        paintDisc({380, 70}, 17, 0xfff8d8, 0xfffef4);
    else if (sky == Sky::Dusk && direction == Direction::West)
        paintDisc({560, 205}, 22, 0xffc060, 0xfff0c0);
    else if (sky == Sky::Night && direction == Direction::East)
        paintDisc({600, 80}, 16, 0x7890c8, 0xecf0f4);
}

/// From 0 to 1. It is the same at both ends of every quarter, where `share` is 0 and 1.
double ridgeAt(double share, int seed, bool isJagged)
{
    double sum = 0;
    double weight = 0.5;
    for (const int waves : {3, 7, 17, 37, 83}) {
        const double wave = std::sin(std::numbers::pi * share * (isJagged ? waves + 3 : waves) + 1.7 * seed * waves);
        sum += weight * (isJagged ? 1 - std::abs(std::asin(wave)) / (std::numbers::pi / 2) : wave);
        weight *= isJagged ? 0.45 : 0.3;
    }

    const double inside = std::min(1.0, 4 * std::sin(std::numbers::pi * share));
    return isJagged ? (0.3 + 0.75 * sum) * inside : 0.4 + 0.6 * sum * inside;
}

/// `top` and `foot` are its colours there.
QPolygonF paintRidge(QPainter& painter, double height, int seed, bool isJagged, const QColor& top, const QColor& foot)
{
    const QRect area = painter.window();

    QPolygonF ridge({QPointF(area.width() + 2, area.height() + 2), QPointF(-2, area.height() + 2)});
    for (int x = -2; x <= area.width() + 2; x += 2)
        ridge << QPointF(x, area.height() -
                                height * ridgeAt(std::clamp(double(x) / area.width(), 0.0, 1.0), seed, isJagged));

    QLinearGradient mist(0, area.height() - 0.75 * height, 0, area.height());
    mist.setStops({{0, top}, {1, foot}});
    painter.setBrush(mist);
    painter.drawPolygon(ridge);
    return ridge;
}

void paintTreeLine(QPainter& painter, int height, const QColor& colour, Random& random)
{
    const QRect area = painter.window();
    for (int x = 6; x < area.width() - 5; x += random.between(3, 8)) {
        const double top = area.height() - height * random.between(70, 100) / 100.0;
        painter.setBrush(colour.darker(random.between(96, 110)));
        painter.drawConvexPolygon(
            QPolygonF({QPointF(x, top), QPointF(x + 11, area.height()), QPointF(x - 11, area.height())}));
    }
}

void paintRooftops(QPainter& painter, int height, const QColor& colour, bool isLit, Random& random)
{
    const QRect area = painter.window();
    for (int x = 0; x < area.width() - 40;) {
        const bool isTower = random.below(9) == 0;
        const int width = isTower ? 16 : random.between(24, 44);
        const int eaves = area.height() - height * (isTower ? 110 : random.between(35, 65)) / 100;

        painter.fillRect(x, eaves, width, area.height(), colour.lighter(random.between(105, 125)));
        painter.setBrush(between(colour, 0x903820, isLit ? 0.05 : 0.3));
        painter.drawConvexPolygon(
            QPolygon({{x - 3, eaves}, {x + width / 2, eaves - (isTower ? 30 : 17)}, {x + width + 3, eaves}}));
        painter.fillRect(x + width / 2 - 2, eaves + 5, 3, 5, isLit ? QColor(0xff, 0xd0, 0x70) : colour.darker(140));
        x += width + random.below(10);
    }
}

} // namespace

Daylight daylightOf(Sky sky)
{
    switch (sky) {
    case Sky::Dusk: return {0x6c4c58, 0.74F, 12};
    case Sky::Night: return {0x101830, 0.4F, 10};
    case Sky::Overcast: return {0x8c9894, 0.82F, 11};
    default: return {0x8cb0a0, 1, farthestOutdoors};
    }
}

QImage skyPicture(Sky sky, Direction direction)
{
    const SkyColours colours = coloursOf(sky);
    QImage image(skySize, QImage::Format_RGB32);

    QPainter painter(&image);
    QLinearGradient air(0, 0, 0, skySize.height());
    air.setStops({{0, colours.zenith}, {0.5, colours.middle}, {0.92, colours.horizon}});
    painter.fillRect(image.rect(), air);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintLights(painter, sky, direction);
    paintClouds(painter, colours, direction);
    return image;
}

QImage backdropPicture(Backdrop backdrop, Sky sky, Direction direction)
{
    const SkyColours colours = coloursOf(sky);
    const QColor haze = daylightOf(sky).haze;
    const QColor distant = between(colours.land, colours.middle, 0.62);
    const QColor close = between(colours.land, haze, 0.4);
    const int seed = 3 * int(direction) + 1;

    QImage image(skySize.width(), int(float(skySize.height()) * backdropShare), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    if (backdrop == Backdrop::Mountains) {
        // Snow lies on the highest.
        const QPolygonF peaks =
            paintRidge(painter, image.height(), seed, true, distant.darker(112), distant.lighter(112));
        QLinearGradient snow(0, 44, 0, 58);
        snow.setStops({{0, between(colours.cloud, colours.middle, 0.15)}, {1, Qt::transparent}});
        painter.setBrush(snow);
        painter.drawPolygon(peaks);
    }
    paintRidge(painter, 92, seed + 1, false, distant, between(distant, colours.horizon, 0.4));
    paintRidge(painter, 52, seed + 2, false, between(distant, close, 0.7), haze);

    Random random{quint64(seed)};
    if (backdrop == Backdrop::Forest) {
        paintTreeLine(painter, 62, between(close, distant, 0.4), random);
        paintTreeLine(painter, 42, close, random);
    } else if (backdrop == Backdrop::Rooftops) {
        paintRooftops(painter, 66, between(distant, haze, 0.5), sky == Sky::Dusk || sky == Sky::Night, random);
    }
    return image;
}

} // namespace kostka::dungeon
