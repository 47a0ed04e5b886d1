#include "editors/dungeon/render/solids/Materials.h"

#include "editors/dungeon/render/scene/Stonework.h"
#include "libgame/core/Random.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

constexpr QSize materialSize(256, 256);

// clang-format off
Stonework stoneworkOf(Material material)
{
    using enum Stonework::Bond;
    switch (material) {
    case Material::Oak:       return {Courses, {1, 8},  0x664024, 0x54341e, 0x24160c, 0.6F, 3, 1.5F, 0.5F, 0.25F, 0, 0, 1};
    case Material::Pine:
    case Material::Lettering: return {Courses, {1, 4},  0xc0925a, 0xa87a46, 0x4a3018, 0.6F, 3, 1.5F, 0.5F, 0.2F, 0, 0, 1};
    case Material::Staves:    return {Courses, {1, 10}, 0xa8743e, 0x855630, 0x2a1a0e, 0.9F, 4, 2,    0.4F, 0.25F, 0, 0, 1};
    case Material::Iron:      return {Rubble,  {9, 9},  0x565a62, 0x484c54, 0x4c5058, 0,    9, 0.8F, 3,    0.9F};
    case Material::Brass:     return {Rubble,  {9, 9},  0xe0b450, 0xc89c40, 0xd0a548, 0,    9, 0.6F, 3,    0.5F};
    case Material::Masonry:   return {Courses, {4, 8},  0xb4ac9c, 0x8e8a84, 0x48423a, 1,    6, 3,    2,    0.9F};
    case Material::Cloth:     return {Rubble,  {5, 2},  0xa02a2c, 0x8e2428, 0x86222a, 0,    24, 3,   6,    0.2F, 0, 0, 0.3F};
    case Material::Linen:     return {Rubble,  {4, 3},  0xece4d0, 0xe0d6c0, 0xd8ceb8, 0,    24, 2,   6,    0.15F};
    case Material::Water:     return {Rubble,  {5, 5},  0x14304a, 0x122a42, 0x24506c, 0.8F, 22, 0,   12,   0.1F};
    case Material::Tiles:     return {Courses, {6, 6},  0xc0603a, 0x94452f, 0x3c1c14, 1,    12, 6,   1.5F, 0.7F, 0.25F};
    case Material::Slates:    return {Courses, {5, 8},  0x76808e, 0x565e6c, 0x22262e, 1,    5, 3,    1.5F, 0.7F, 0.35F};
    default:                  return {Chequers, {1, 1}, 0xbcb6aa, 0xbcb6aa, 0x6a655c, 2,    12, 4,   1,    0.6F, 0, 0.3F};
    }
}
// clang-format on

/// One shelf of them, with the dark of the case above.
QImage rowOfBooks()
{
    constexpr std::array<QRgb, 7> bindings{0x8c2c28, 0x2c4c78, 0x3c6438, 0x7a5228, 0x54305c, 0xb8a070, 0x3a302c};

    QImage image(768, 128, QImage::Format_RGB32);
    image.fill(QColor(0x1c, 0x13, 0x0c));

    QPainter painter(&image);
    Random random{21};
    for (int x = 2; x < image.width() - 16;) {
        const int height = random.between(78, 116);
        const QRect spine(x, image.height() - height, random.between(14, 30), height);
        const QColor colour =
            QColor(bindings[size_t(random.below(int(bindings.size())))]).lighter(random.between(90, 125));

        QLinearGradient round(spine.topLeft(), spine.topRight());
        round.setStops({{0, colour.darker(150)}, {0.35, colour.lighter(120)}, {1, colour.darker(200)}});
        painter.fillRect(spine, round);
        for (const int y : {8, 13, height - 12})
            painter.fillRect(x + 1, spine.top() + y, spine.width() - 2, 2, QColor(0xe0, 0xbc, 0x60, 170));
        if (random.below(2) == 0)
            painter.fillRect(x + 4, spine.top() + 26, spine.width() - 8, 18, QColor(0xe8, 0xd8, 0xb0, 130));

        x += spine.width() + (random.below(9) == 0 ? 14 : 1);
    }
    return image;
}

void paintLettering(QPainter& painter)
{
    QPen words(QColor(0x38, 0x22, 0x10), 9, Qt::CustomDashLine, Qt::RoundCap);
    words.setDashPattern({3, 2, 1, 2, 4, 2});
    for (const int y : {78, 128, 178}) {
        words.setDashOffset(y);
        painter.setPen(words);
        painter.drawLine(40, y, 216, y);
    }
}

/// A frame with two rings. The face that it goes on is more than twice as wide as high.
void paintCarving(QPainter& painter)
{
    for (const auto& [shift, colour] : {std::pair{2, QColor(255, 255, 255, 110)}, {0, QColor(0x38, 0x32, 0x2a, 200)}}) {
        painter.resetTransform();
        painter.setPen(QPen(colour, 4));
        painter.translate(128 + shift, 128 + shift);
        painter.drawRect(-112, -96, 224, 192);
        painter.scale(0.4, 1);
        for (const int x : {-190, 190})
            painter.drawEllipse(QPoint(x, 0), 44, 44);
    }
}

} // namespace

QImage materialPicture(Material material)
{
    if (material == Material::Books)
        return rowOfBooks();

    QImage image = paintStonework(stoneworkOf(material), materialSize);
    if (material == Material::Staves)
        return image.transformed(QTransform().rotate(90));

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (material == Material::Lettering)
        paintLettering(painter);
    else if (material == Material::Carving)
        paintCarving(painter);
    return image;
}

} // namespace kostka::dungeon
