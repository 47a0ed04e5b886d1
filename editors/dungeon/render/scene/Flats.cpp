#include "editors/dungeon/render/scene/Flats.h"

#include "editors/dungeon/render/scene/Sampling.h"

#include <array>
#include <cmath>

namespace kostka::dungeon {
namespace {

/// Sectors with the same floor can share a flat if their origins are a whole number of textures apart.
bool isSameFlat(const Flat& one, const Flat& other)
{
    const auto isWhole = [](double length) { return repeatingShare(length + 1e-6) < 10'000; };
    return one.texture == other.texture && one.distance == other.distance && one.brightness == other.brightness &&
           one.glows == other.glows && one.lighting == other.lighting && one.fan == other.fan &&
           isWhole(one.origin.x() - other.origin.x()) && isWhole(one.origin.y() - other.origin.y());
}

QRgb meanColour(QRgb one, QRgb other)
{
    return (one & other) + (((one ^ other) & 0xfefefefe) >> 1);
}

} // namespace

Flats::Flats(QSize size, float focus)
    : m_size(size)
    , m_focus(focus)

{}

void Flats::paint(int x, std::span<QRgb> pixels, Rows rows, const Flat& flat)
{
    Sheet& sheet = sheetFor(x, flat);
    if (sheet.painted.isEmpty())
        sheet.painted = {rows.top, rows.top};

    paintRows(sheet, {rows.top, sheet.painted.top});
    paintRows(sheet, {sheet.painted.bottom, rows.bottom});
    sheet.painted = sheet.painted.united(rows);

    const QRgb* column = sheet.pixels.data() + qsizetype(x % columnsInBatch) * m_size.height();
    std::copy(column + rows.top, column + rows.bottom, pixels.begin() + rows.top);
}

Flats::Sheet& Flats::sheetFor(int x, Flat flat)
{
    if (const int batch = x / columnsInBatch; batch != m_batch) {
        m_batch = batch;
        m_sheetsInUse = 0;
        m_rayLength = std::hypot(1.0F, ((float(batch) + 0.5F) * columnsInBatch - float(m_size.width()) / 2) / m_focus);
    }

    for (Sheet& sheet : std::span(m_sheets).first(m_sheetsInUse)) {
        if (isSameFlat(sheet.flat, flat))
            return sheet;
    }

    if (m_sheetsInUse == m_sheets.size())
        m_sheets.push_back({.pixels = std::vector<QRgb>(size_t(columnsInBatch) * size_t(m_size.height()))});

    Sheet& sheet = m_sheets[m_sheetsInUse++];
    flat.direction -= flat.fan * (x % columnsInBatch);
    sheet.flat = flat;
    sheet.painted = {};
    return sheet;
}

/// Seen at a slant, a texture is stretched across the screen, so every other pixel can be its neighbours' mean.
void Flats::paintRows(Sheet& sheet, Rows rows) const
{
    const Flat& flat = sheet.flat;
    const qsizetype stride = m_size.height();

    for (int y = rows.top; y < rows.bottom; ++y) {
        const float depth = flat.distance * m_focus / std::max(0.5F, std::abs(float(y) + 0.5F - float(stride) / 2));
        const Texture::Level& level = flat.texture->levelFor(m_focus / (depth * (0.9F + 0.65F * depth)));
        const Shade shade = flat.lighting->at(depth * m_rayLength, flat.glows).dimmed(flat.brightness);
        const QRgb* texels = level.pixels.data();
        const auto width = uint(level.width);
        const auto height = uint(level.height);

        quint32 across = repeatingShare(flat.origin.x() + flat.direction.x() * depth);
        quint32 down = repeatingShare(flat.origin.y() + flat.direction.y() * depth);
        const quint32 acrossStep = repeatingShare(2 * flat.fan.x() * depth);
        const quint32 downStep = repeatingShare(2 * flat.fan.y() * depth);

        std::array<QRgb, columnsInBatch / 2 + 1> colours{};
        for (QRgb& colour : colours) {
            const uint x = (across >> 16) * width;
            const QRgb* column = texels + size_t(x >> 16) * (height + 1);
            colour = narrowed(sampleTexels(column, height + 1, x, (down >> 16) * height, shade.light) + shade.haze);
            across += acrossStep;
            down += downStep;
        }

        // The next batch carries on from here.
        for (int i = 0; i < columnsInBatch / 2; ++i, across += acrossStep, down += downStep) {
            const QRgb* texel = level.column((across >> 16) * width >> 16) + ((down >> 16) * height >> 16);
            prefetch(texel);
            prefetch(texel + height + 1);
        }

        QRgb* pixel = sheet.pixels.data() + y;
        for (size_t i = 0; i + 1 < colours.size(); ++i) {
            pixel[qsizetype(2 * i) * stride] = colours[i];
            pixel[qsizetype(2 * i + 1) * stride] = meanColour(colours[i], colours[i + 1]);
        }
    }
}

} // namespace kostka::dungeon
