#include "editors/dungeon/render/Texture.h"

namespace kostka::dungeon {

Texture::Texture(const QImage& picture)
{
    constexpr int smallestSide = 4;

    QImage image = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    while (std::min(image.width(), image.height()) >= smallestSide) {
        m_images.push_back(image);
        m_levels.push_back({reinterpret_cast<const QRgb*>(image.constBits()), image.width(), image.height()});
        image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
}

} // namespace kostka::dungeon
