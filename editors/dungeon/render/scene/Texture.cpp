#include "editors/dungeon/render/scene/Texture.h"

namespace kostka::dungeon {
namespace {

Texture::Level textureLevelOf(const QImage& image, Texture::Edges edges)
{
    const int width = image.width();
    const int height = image.height();
    const auto source = [&](int index, int count) {
        return edges == Texture::Edges::Repeat && index == count ? 0 : std::min(index, count - 1);
    };

    Texture::Level level{width, height};
    level.pixels.resize(size_t(width + 1) * size_t(height + 1));
    level.inked.assign(size_t(width) + 1, {height, 0});

    for (int y = 0; y <= height; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(source(y, height)));

        for (int x = 0; x <= width; ++x) {
            const QRgb pixel = row[source(x, width)];
            level.pixels[size_t(x) * size_t(height + 1) + size_t(y)] = pixel;
            if (Rows& inked = level.inked[size_t(x)]; pixel != 0)
                inked = inked.united({std::max(0, y - 1), std::min(y + 1, height)});
        }
    }

    for (size_t x = 0; x + 1 < level.inked.size(); ++x)
        level.inked[x] = level.inked[x].united(level.inked[x + 1]);
    return level;
}

} // namespace

Texture::Texture(const QImage& picture, Edges edges)
{
    constexpr int smallestSide = 4;

    QImage image = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_levels.push_back(textureLevelOf(image, edges));
    m_isOpaque = std::ranges::all_of(m_levels.front().pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });

    m_inked = {image.height(), 0};
    for (const Rows column : m_levels.front().inked)
        m_inked = m_inked.united(column);

    while (std::min(image.width(), image.height()) >= 2 * smallestSide) {
        image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_levels.push_back(textureLevelOf(image, edges));
    }
}

QImage Texture::picture() const
{
    const Level& level = m_levels.front();
    QImage image(size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < level.height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < level.width; ++x)
            row[x] = level.column(uint(x))[y];
    }
    return image;
}

} // namespace kostka::dungeon
