#pragma once

#include "editors/dungeon/render/scene/Lighting.h"
#include "editors/dungeon/render/solids/Solid.h"

#include <span>

namespace kostka::dungeon {

/// Paints solids into one column of the view. It remembers how near each of their pixels is, so they may come in any
/// order, and so that figures can stand on and behind them.
class SolidPainter
{
public:
    /// `focus` is how many pixels wide a sector is at depth 1.
    SolidPainter(int height, float focus);

    /// Forgets the last column. `direction` is how far the ray goes for each unit of depth.
    void moveTo(std::span<QRgb> pixels, QPointF direction);

    /// `eye` is in the solid's coordinates.
    void paint(const Solid& solid, QVector3D eye, Rows window, const Lighting& lighting);

    bool hides(int row, float depth) const { return m_covered.contains(row) && m_nearness[size_t(row)] * depth > 1; }

    /// Calls `visit(rows)` for each stretch in which something at that depth is not hidden.
    template <class Visit>
    void forEachOpen(Rows rows, float depth, const Visit& visit) const
    {
        const Rows covered = rows.within(m_covered);
        int top = rows.top;
        for (int row = covered.top; row < covered.bottom; ++row) {
            if (!hides(row, depth))
                continue;
            if (top < row)
                visit(Rows{top, row});
            top = row + 1;
        }
        visit(Rows{top, rows.bottom});
    }

private:
    /// One over the depth at which a row's ray meets a face's plane. It is linear in the row.
    struct Nearness
    {
        float atTop = 0;
        float step = 0;
        bool facesEye = false;

        float at(int row) const { return atTop + step * float(row); }
    };

    void paintFace(const Solid::Face& face, QVector3D eye, Nearness nearness, Rows rows, const Lighting& lighting);

    float m_focus;
    float m_topSlope; ///< how far the first row's ray rises for each unit of depth

    std::span<QRgb> m_pixels;
    QVector3D m_topRay;
    float m_rayLength = 1;

    std::vector<float> m_nearness; ///< by row; 0 where there is no solid
    Rows m_covered;
    std::vector<Nearness> m_planes;
};

} // namespace kostka::dungeon
