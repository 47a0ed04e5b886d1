#include "editors/dungeon/render/scene/Stonework.h"

#include "libgame/core/Random.h"

#include <QVector2D>
#include <QVector3D>

#include <cmath>

namespace kostka::dungeon {
namespace {

/// Goes from 0 to 1 as `value` goes from `from` to `to`, and eases at both ends.
float easedStep(float from, float to, float value)
{
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

QVector3D channelsOf(QRgb colour)
{
    return {float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))};
}

template <class Value>
Value partWay(Value from, Value to, float share)
{
    return from + (to - from) * share;
}

/// Random numbers from -1 to 1 on a grid that repeats.
class NoiseGrid
{
public:
    NoiseGrid(QSize grid, Random& random)
        : m_grid(grid)
        , m_values(size_t(grid.width()) * size_t(grid.height()))
    {
        for (float& value : m_values)
            value = float(random.between(-1000, 1000)) / 1000;
    }

    /// A point may lie up to two grids before the first.
    float at(int x, int y) const
    {
        const auto [width, height] = std::pair(m_grid.width(), m_grid.height());
        return m_values[size_t((y + 2 * height) % height * width + (x + 2 * width) % width)];
    }

    /// Stretched smoothly over a picture, row after row. This is known as value noise.
    std::vector<float> spreadOver(QSize size) const
    {
        const auto between = [](int index, int count, int cells) {
            const float place = float(index * cells) / float(count);
            return std::pair(int(place), easedStep(0, 1, place - std::floor(place)));
        };

        const auto width = size_t(size.width());
        std::vector<float> rows;
        for (int y = 0; y <= m_grid.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const auto [left, share] = between(x, size.width(), m_grid.width());
                rows.push_back(partWay(at(left, y), at(left + 1, y), share));
            }
        }

        std::vector<float> noise(width * size_t(size.height()));
        for (int y = 0; y < size.height(); ++y) {
            const auto [upper, share] = between(y, size.height(), m_grid.height());
            const float* row = &rows[size_t(upper) * width];
            for (size_t x = 0; x < width; ++x)
                noise[size_t(y) * width + x] = partWay(row[x], row[x + width], share);
        }
        return noise;
    }

private:
    QSize m_grid;
    std::vector<float> m_values;
};

/// Gives each pixel a colour and a height, and then lights it by its slope.
class StoneworkPainter
{
public:
    StoneworkPainter(const Stonework& work, QSize size)
        : m_work(work)
        , m_size(size)
        , m_piece(float(size.width()) / float(work.pieces.width()), float(size.height()) / float(work.pieces.height()))
        , m_random(work.colour)
        , m_tones(work.pieces, m_random)
    {
        const NoiseGrid across(work.pieces, m_random);
        const NoiseGrid down(work.pieces, m_random);
        for (int y = -2; y < work.pieces.height() + 2; ++y) {
            m_shifts.push_back(work.bond == Stonework::Bond::Courses ? 0.5F * float(y & 1) + 0.2F * down.at(0, y) : 0);
            for (int x = -2; x < work.pieces.width() + 2; ++x)
                m_seeds.push_back(m_piece * QVector2D(float(x) + 0.5F + 0.38F * across.at(x, y),
                                                      float(y) + 0.5F + 0.38F * down.at(x, y)));
        }
    }

    QImage paint()
    {
        const auto noise = [&](QSize grid) { return NoiseGrid(grid, m_random).spreadOver(m_size); };
        const std::vector<float> stains = noise({5, 4});
        const std::vector<float> strayX = noise({13, 11});
        const std::vector<float> strayY = noise({14, 12});
        const std::vector<float> dents = noise(m_size / 11);
        const std::vector<float> specks = noise(m_size / 3);
        const std::vector<float> fibres = noise({5, m_size.height() / 3});

        std::vector<QVector3D> colours(stains.size());
        std::vector<float> heights(stains.size());
        size_t i = 0;

        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x, ++i) {
                const QVector2D stray(strayX[i] + 0.35F * dents[i], strayY[i] - 0.35F * dents[i]);
                const Piece piece = pieceAt(QVector2D(float(x), float(y)) + stray * m_work.wobble);
                const float inside = piece.fromEdge - m_work.joint;
                const float rough = m_work.roughness * (0.9F * dents[i] + 0.3F * specks[i] + 1.6F * strayX[i]);

                QVector3D colour = partWay(channelsOf(m_work.colour), channelsOf(m_work.variant), piece.tone);
                const float vein = std::abs(stains[i] + 0.4F * strayY[i] + 0.1F * dents[i] + piece.tone - 0.5F);
                colour = partWay(colour, QVector3D(205, 215, 220), m_work.veins * easedStep(0.09F, 0, vein));
                colour *= 1 + 0.1F * stains[i] + 0.05F * rough + 0.2F * m_work.grain * fibres[i];
                colour =
                    partWay(channelsOf(m_work.mortar) * (1 + 0.1F * specks[i]), colour, easedStep(-1.5F, 1.5F, inside));

                const float damp = 0.5F * stains[i] + 0.35F * strayY[i] + 0.22F * dents[i] + 0.16F * specks[i] +
                                   0.35F * easedStep(14, 0, inside);
                const float moss = m_work.moss > 0 ? easedStep(0.9F, 1.2F, damp + m_work.moss) : 0;
                colours[i] = partWay(colour, QVector3D(88, 124, 52) * (0.95F + 0.2F * specks[i]), 0.85F * moss);

                const float flatness = 1 - std::clamp(inside / m_work.bevel, 0.0F, 1.0F);
                heights[i] = m_work.relief * (1 - flatness * flatness) + rough + 0.7F * moss * specks[i];
                if (m_work.relief > 0)
                    colours[i] *= 1 - 0.25F * flatness * flatness;
            }
        }
        return lit(colours, heights);
    }

private:
    struct Piece
    {
        float fromEdge = 0;
        float tone = 0; ///< from 0 to 1
    };

    Piece pieceAt(QVector2D point) const
    {
        // Counted from 2 before the first, as the seeds are.
        const auto row = int(point.y() / m_piece.y() + 2);
        const float across = point.x() / m_piece.x() + m_shifts[size_t(row)] + 2;
        const auto column = int(across);
        if (m_work.bond == Stonework::Bond::Rubble)
            return rubbleAt(point, column, row);

        const float down = point.y() / m_piece.y() + 2;
        const float fromSide = (0.5F - std::abs(across - float(column) - 0.5F)) * m_piece.x();
        const float fromEnd = (0.5F - std::abs(down - float(row) - 0.5F)) * m_piece.y();
        const float tone = m_work.bond == Stonework::Bond::Chequers ? float((row + column) % 2) : toneOf(column, row);
        return {rounded(fromSide, fromEnd), tone};
    }

    /// Each point belongs to the nearest seed, as in a Voronoi diagram.
    Piece rubbleAt(QVector2D point, int column, int row) const
    {
        const int columns = m_work.pieces.width() + 4;
        std::array<std::pair<float, int>, 2> nearest{{{1e9F, 0}, {1e9F, 0}}};

        for (int y = row - 1; y <= row + 1; ++y) {
            for (int index = y * columns + column - 1; index <= y * columns + column + 1; ++index) {
                const float distance = (m_seeds[size_t(index)] - point).lengthSquared();
                if (distance < nearest[0].first)
                    nearest = {{{distance, index}, nearest[0]}};
                else if (distance < nearest[1].first)
                    nearest[1] = {distance, index};
            }
        }
        const int own = nearest[0].second;
        return {0.55F * (std::sqrt(nearest[1].first) - std::sqrt(nearest[0].first)),
                toneOf(own % columns, own / columns)};
    }

    float toneOf(int column, int row) const { return 0.5F + 0.5F * m_tones.at(column - 2, row - 2); }

    /// The lesser of two distances, and less still in a corner.
    float rounded(float one, float other) const
    {
        const float overlap = std::max(0.0F, m_work.bevel - std::abs(one - other));
        return std::min(one, other) - overlap * overlap / (4 * m_work.bevel);
    }

    QImage lit(const std::vector<QVector3D>& colours, const std::vector<float>& heights) const
    {
        QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        const auto width = size_t(m_size.width());

        for (size_t i = 0; i < heights.size(); ++i) {
            const float left = heights[i % width == 0 ? i + width - 1 : i - 1];
            const float above = heights[i < width ? i + heights.size() - width : i - width];
            const float slope = 0.25F * (heights[i] - left) + 0.5F * (heights[i] - above);
            const QVector3D colour = colours[i] * (1 + std::clamp(slope, -0.5F, 0.5F));
            const auto channel = [&](int index) { return std::clamp(int(colour[index]), 0, 255); };
            pixels[i] = qRgb(channel(0), channel(1), channel(2));
        }
        return image;
    }

    Stonework m_work;
    QSize m_size;
    QVector2D m_piece; ///< the size of one
    Random m_random;
    NoiseGrid m_tones;
    std::vector<float> m_shifts;    ///< by row
    std::vector<QVector2D> m_seeds; ///< of rubble, with a border of 2 all round
};

} // namespace

QImage paintStonework(const Stonework& work, QSize size)
{
    return StoneworkPainter(work, size).paint();
}

} // namespace kostka::dungeon
