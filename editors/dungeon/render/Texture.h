#pragma once

#include <QImage>

#include <algorithm>
#include <vector>

namespace kostka::dungeon {

/// `one` and `other` mixed, with `share` of 256 parts from the other. It works on two channels at a time.
inline QRgb mixed(QRgb one, QRgb other, uint share)
{
    constexpr uint evenBytes = 0x00ff00ff;
    const uint rest = 256 - share;
    const uint even = ((one & evenBytes) * rest + (other & evenBytes) * share) >> 8;
    const uint odd = (one >> 8 & evenBytes) * rest + (other >> 8 & evenBytes) * share;
    return (even & evenBytes) | (odd & ~evenBytes);
}

/// A picture and ever smaller copies of it, so that distant surfaces do not shimmer.
class Texture
{
public:
    /// One of the copies. Its pixels are premultiplied.
    struct Level
    {
        const QRgb* pixels = nullptr;
        int width = 0;
        int height = 0;

        /// The colour at a point from (0, 0) to (1, 1), blended from the four pixels round it.
        QRgb at(float across, float down) const
        {
            const int x = std::clamp(int(across * float((width - 1) << 8)), 0, ((width - 1) << 8) - 1);
            const int y = std::clamp(int(down * float((height - 1) << 8)), 0, ((height - 1) << 8) - 1);
            const QRgb* upper = pixels + qsizetype(y >> 8) * width + (x >> 8);
            const QRgb* lower = upper + width;
            return mixed(mixed(upper[0], upper[1], x & 255), mixed(lower[0], lower[1], x & 255), y & 255);
        }
    };

    explicit Texture(const QImage& picture);

    /// The copy that suits a surface whose whole width would take `pixels` on the screen.
    const Level& levelFor(float pixels) const
    {
        size_t index = 0;
        while (index + 1 < m_levels.size() && float(m_levels[index + 1].width) >= pixels)
            ++index;
        return m_levels[index];
    }

private:
    std::vector<QImage> m_images;
    std::vector<Level> m_levels;
};

} // namespace kostka::dungeon
