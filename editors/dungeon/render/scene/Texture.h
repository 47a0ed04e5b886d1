#pragma once

#include <QImage>

#include <algorithm>
#include <vector>

namespace kostka::dungeon {

/// Rows of pixels, from `top` to just above `bottom`.
struct Rows
{
    int top = 0;
    int bottom = 0;

    bool isEmpty() const { return top >= bottom; }
    bool contains(int row) const { return row >= top && row < bottom; }
    Rows within(Rows other) const { return {std::max(top, other.top), std::min(bottom, other.bottom)}; }
    Rows united(Rows other) const { return {std::min(top, other.top), std::max(bottom, other.bottom)}; }
};

/// A picture and ever smaller copies of it, so that distant surfaces do not shimmer.
class Texture
{
public:
    enum class Edges { Stop, Repeat };

    /// One of the copies. It is stored by columns, as the view is painted, and its pixels are premultiplied.
    struct Level
    {
        int width = 0;
        int height = 0;
        std::vector<QRgb> pixels; ///< with one more row and column, so that every pixel has neighbours to blend with
        std::vector<Rows> inked;  ///< by column: where it or the next is not clear

        const QRgb* column(uint x) const { return pixels.data() + size_t(x) * uint(height + 1); }
    };

    /// The picture must not be null.
    Texture(const QImage& picture, Edges edges);

    QSize size() const { return {m_levels.front().width, m_levels.front().height}; }
    bool isOpaque() const { return m_isOpaque; }

    QImage picture() const;

    /// Roughly the mean of its pixels.
    QRgb meanColour() const
    {
        const Level& least = m_levels.back();
        return least.column(uint(least.width / 2))[least.height / 2];
    }

    /// Without the clear margins above and below.
    Rows inkedRows() const { return m_inked; }

    /// The copy that suits a surface whose whole width would take `pixels` on the screen.
    const Level& levelFor(float pixels) const
    {
        size_t index = 0;
        while (index + 1 < m_levels.size() && float(m_levels[index + 1].width) >= 0.8F * pixels)
            ++index;
        return m_levels[index];
    }

private:
    std::vector<Level> m_levels;
    bool m_isOpaque = true;
    Rows m_inked;
};

} // namespace kostka::dungeon
