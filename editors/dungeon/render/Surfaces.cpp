#include "editors/dungeon/render/Surfaces.h"

#include "libgame/core/Random.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

constexpr QSize groundSize(400, 400);

/// Blocks laid in rows, each row shifted against the last.
struct Masonry
{
    int rows = 1;
    int blocksInRow = 1;
    double joint = 0;
    double rounding = 0;
    QColor block;
    QColor mortar;
};

void paintBlock(QPainter& painter, const QRectF& block, double rounding, const QColor& colour)
{
    QLinearGradient light(block.topLeft(), block.bottomLeft());
    light.setColorAt(0, colour.lighter(128));
    light.setColorAt(0.1, colour.lighter(104));
    light.setColorAt(0.88, colour.darker(108));
    light.setColorAt(1, colour.darker(150));

    painter.setBrush(light);
    painter.drawRoundedRect(block, rounding, rounding);
}

QImage laid(QSize size, const Masonry& masonry, Random& random)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(masonry.mortar);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    const QSizeF cell(double(size.width()) / masonry.blocksInRow, double(size.height()) / masonry.rows);
    const QMarginsF joint = QMarginsF() + masonry.joint / 2;

    for (int row = 0; row < masonry.rows; ++row) {
        const double shift = row % 2 * 0.5 + random.between(0, 25) / 100.0;

        for (int column = 0; column < masonry.blocksInRow; ++column) {
            const QColor colour = masonry.block.lighter(random.between(82, 116));
            const QRectF block = QRectF(QPointF((column + shift) * cell.width(), row * cell.height()), cell) - joint;

            // What runs off the right comes in on the left, so that neighbouring surfaces meet.
            paintBlock(painter, block, masonry.rounding, colour);
            paintBlock(painter, block.translated(-size.width(), 0), masonry.rounding, colour);
        }
    }
    return image;
}

/// Soft stains of one colour, the size of one pixel of `grid` each.
void stain(QImage& image, QSize grid, QColor colour, int mostAlpha, Random& random)
{
    QImage stains(grid, QImage::Format_ARGB32);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            colour.setAlpha(std::max(0, random.between(-mostAlpha / 2, mostAlpha)));
            stains.setPixel(x, y, colour.rgba());
        }
    }

    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(image.rect(), stains);
}

void weather(QImage& image, Random& random)
{
    stain(image, image.size() / 45, Qt::black, 45, random);
    stain(image, image.size() / 11, Qt::black, 30, random);
    stain(image, image.size() / 5, QColor(0xff, 0xf4, 0xe0), 16, random);
    stain(image, image.size() / 2, Qt::black, 34, random);
}

void growMoss(QImage& image, Random& random)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    for (int patch = 0; patch < 26; ++patch) {
        const int x = random.below(image.width());
        const int y = image.height() - random.below(1 + random.below(image.height()));

        for (int tuft = 0; tuft < 45; ++tuft) {
            painter.setBrush(QColor(0x55, 0x7d, 0x35, 110).lighter(random.between(65, 125)));
            const int across = random.between(-18, 18) + random.between(-18, 18);
            const int down = random.between(-9, 9) + random.between(-9, 9);
            painter.drawEllipse(QPointF(x + across, y + down), 4.5, 3);
        }
    }
}

void scatterPebbles(QImage& image, Random& random)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    for (int pebble = 0; pebble < 70; ++pebble) {
        const int size = random.between(4, 15);
        const int x = random.below(image.width() - 20);
        const int y = random.below(image.height() - 20);
        paintBlock(painter, QRectF(x, y, size * 1.3, size), size,
                   QColor(0x74, 0x68, 0x5a).lighter(random.between(70, 125)));
    }
}

/// Corners get less light, which is what makes a room look solid.
void darkenTopAndBottom(QImage& image)
{
    QLinearGradient shadow(0, 0, 0, image.height());
    shadow.setColorAt(0, QColor(0, 0, 0, 130));
    shadow.setColorAt(0.2, Qt::transparent);
    shadow.setColorAt(0.84, Qt::transparent);
    shadow.setColorAt(1, QColor(0, 0, 0, 120));
    QPainter(&image).fillRect(image.rect(), shadow);
}

void paintMark(QImage& image, SectorType type)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF square = image.rect();

    if (type == SectorType::Pit) {
        painter.setPen(QPen(QColor(0x2a, 0x24, 0x1e), 14));
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(square - (QMarginsF() + 45), 18, 18);
    } else if (type == SectorType::PlateUp || type == SectorType::PlateDown) {
        painter.setPen(QPen(QColor(0x1e, 0x1b, 0x18), 9));
        paintBlock(painter, square - (QMarginsF() + 105), 8,
                   QColor(0x9a, 0x8f, 0x78).darker(type == SectorType::PlateUp ? 100 : 150));
    } else if (type == SectorType::Stairs) {
        painter.setPen(QPen(QColor(0x1e, 0x1b, 0x18), 8));
        for (int step = 0; step < 4; ++step)
            paintBlock(painter, square - (QMarginsF() + 20 + step * 40), 4,
                       QColor(0x9a, 0x8f, 0x78).darker(100 + step * 60));
    } else if (type == SectorType::Teleport) {
        painter.setPen(QPen(QColor(0x7f, 0xe0, 0xff), 9));
        painter.setBrush(QColor(0x3a, 0x7b, 0xff, 80));
        for (const double radius : {150.0, 100.0, 45.0})
            painter.drawEllipse(square.center(), radius, radius);
    }
}

} // namespace

QImage wallSurface(Look look)
{
    constexpr Masonry stone{5, 4, 5, 8, {0x92, 0x8c, 0x82}, {0x36, 0x32, 0x2d}};
    constexpr Masonry brick{11, 7, 4, 2, {0xa2, 0x5a, 0x40}, {0x66, 0x5c, 0x50}};
    constexpr Masonry boulders{6, 5, 6, 19, {0x78, 0x80, 0x74}, {0x27, 0x2d, 0x22}};

    Random random{quint64(look)};
    QImage image = laid(wallSize, look == Look::Brick ? brick : look == Look::Moss ? boulders : stone, random);

    if (look == Look::Moss)
        growMoss(image, random);
    weather(image, random);
    darkenTopAndBottom(image);
    return image;
}

QImage groundSurface(Look look, SectorType type)
{
    constexpr Masonry flagstones{3, 3, 6, 12, {0x7c, 0x77, 0x6e}, {0x2e, 0x2b, 0x27}};
    constexpr Masonry planks{8, 1, 3, 2, {0x80, 0x5a, 0x36}, {0x24, 0x18, 0x0e}};

    Random random{quint64(look)};
    QImage image(groundSize, QImage::Format_ARGB32_Premultiplied);

    if (look == Look::Earth) {
        image.fill(QColor(0x5e, 0x50, 0x40));
        scatterPebbles(image, random);
    } else {
        image = laid(groundSize, look == Look::Planks ? planks : flagstones, random);
    }

    if (look == Look::Planks)
        stain(image, {5, 170}, QColor(0x2e, 0x1c, 0x0c), 80, random);
    weather(image, random);
    paintMark(image, type);
    return image;
}

QImage groundSurface(const QImage& picture, SectorType type)
{
    QImage image = picture.scaled(groundSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    paintMark(image, type);
    return image;
}

} // namespace kostka::dungeon
