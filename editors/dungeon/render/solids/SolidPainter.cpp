#include "editors/dungeon/render/solids/SolidPainter.h"

#include "editors/dungeon/render/scene/Sampling.h"

#include <cmath>

namespace kostka::dungeon {
namespace {

/// Those of the rows in which `atTop + step * row` is not negative.
Rows rowsNotBelowZero(Rows rows, float atTop, float step)
{
    if (std::abs(step) < 1e-12F)
        return atTop >= 0 ? rows : Rows();

    const float zero = std::clamp(-atTop / step, -1.0F, float(rows.bottom));
    const int after = int(zero + 1);
    return rows.within(step > 0 ? Rows{after, rows.bottom} : Rows{0, after});
}

} // namespace

SolidPainter::SolidPainter(int height, float focus)
    : m_focus(focus)
    , m_topSlope((float(height) / 2 - 0.5F) / focus)
    , m_nearness(size_t(height))
{}

void SolidPainter::moveTo(std::span<QRgb> pixels, QPointF direction)
{
    if (!m_covered.isEmpty())
        std::fill(m_nearness.begin() + m_covered.top, m_nearness.begin() + m_covered.bottom, 0.0F);

    m_covered = {};
    m_pixels = pixels;
    m_topRay = {float(direction.x()), float(direction.y()), m_topSlope};
    m_rayLength = float(std::sqrt(QPointF::dotProduct(direction, direction)));
}

/// A ray enters the solid by the farthest of the faces that look at the eye, if it has not left by another before.
void SolidPainter::paint(const Solid& solid, QVector3D eye, Rows window, const Lighting& lighting)
{
    constexpr float leastDistance = 1e-4F;
    constexpr float leastNearness = 1e-2F;

    if (window.isEmpty())
        return;

    m_planes.clear();
    for (const Solid::Face& face : solid.faces) {
        float distance = face.offset - QVector3D::dotProduct(face.normal, eye);
        distance = std::abs(distance) < leastDistance ? leastDistance : distance;
        m_planes.push_back({QVector3D::dotProduct(face.normal, m_topRay) / distance,
                            -face.normal.z() / (m_focus * distance), distance < 0});
    }

    for (size_t i = 0; i < m_planes.size(); ++i) {
        const Nearness own = m_planes[i];
        if (!own.facesEye || !solid.faces[i].texture)
            continue;

        Rows rows = rowsNotBelowZero(window, own.atTop - leastNearness, own.step);
        for (size_t j = 0; j < m_planes.size() && !rows.isEmpty(); ++j) {
            const Nearness other = m_planes[j];
            const float sign = other.facesEye ? 1 : -1;
            rows = rowsNotBelowZero(rows, sign * (other.atTop - own.atTop), sign * (other.step - own.step));
        }

        if (!rows.isEmpty())
            paintFace(solid.faces[i], eye, own, rows, lighting);
    }
}

void SolidPainter::paintFace(const Solid::Face& face, QVector3D eye, Nearness nearness, Rows rows,
                             const Lighting& lighting)
{
    const float middleDepth = 1 / nearness.at((rows.top + rows.bottom) / 2);
    const float facing = std::abs(face.normal.x() * m_topRay.x() + face.normal.y() * m_topRay.y()) / m_rayLength;
    const float brightness = face.glows ? 1 : std::clamp(0.55F + 0.4F * facing + 0.4F * face.normal.z(), 0.3F, 1.0F);
    const Shade shade = lighting.at(middleDepth * m_rayLength, face.glows).dimmed(brightness);

    const Texture::Level& level =
        face.texture->levelFor(m_focus / (middleDepth * face.across.length()) * (0.5F + 0.5F * facing));
    const auto width = uint(level.width);
    const auto height = uint(level.height);

    // The place in the texture is `start + depth * (along + row * alongStep)`.
    const auto courseOf = [&](QVector3D axis, double origin) {
        return std::array{float(origin) + QVector3D::dotProduct(axis, eye), QVector3D::dotProduct(axis, m_topRay),
                          -axis.z() / m_focus};
    };
    const auto [startX, alongX, stepX] = courseOf(face.across, face.origin.x());
    const auto [startY, alongY, stepY] = courseOf(face.down, face.origin.y());

    const QRgb* texels = level.pixels.data();
    float* nearest = m_nearness.data();
    QRgb* pixels = m_pixels.data();
    for (int row = rows.top; row < rows.bottom; ++row) {
        const float here = nearness.at(row);
        if (here <= nearest[row])
            continue;

        const float depth = 1 / here;
        const uint x = (repeatingShare(startX + (alongX + stepX * float(row)) * depth) >> 16) * width;
        const uint y = (repeatingShare(startY + (alongY + stepY * float(row)) * depth) >> 16) * height;
        pixels[row] =
            narrowed(sampleTexels(texels + size_t(x >> 16) * (height + 1), height + 1, x, y, shade.light) + shade.haze);
        nearest[row] = here;
    }

    m_covered = m_covered.isEmpty() ? rows : m_covered.united(rows);
}

} // namespace kostka::dungeon
