#pragma once

#include "editors/dungeon/render/plan/PlanShapes.h"

#include <QPainter>

#include <cmath>

namespace kostka::dungeon {

/// While it lives, the painter's unit is a pixel of the device and no longer a cell. That is both sharp and fast.
class PlanPixels
{
public:
    /// `area` is the part of the plan to be painted, in cells.
    PlanPixels(QPainter& painter, const QRectF& area)
        : m_painter(painter)
        , m_toPixels(painter.deviceTransform())
    {
        painter.save();
        painter.setWorldTransform({});
        const QTransform ofDevice = painter.deviceTransform();
        const QRectF whole = ofDevice.mapRect(QRectF(painter.window()));
        painter.setWorldTransform(ofDevice.inverted());

        m_ratio = ofDevice.m11();
        m_view = (m_toPixels.mapRect(area) & whole).toAlignedRect();
    }

    ~PlanPixels() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PlanPixels)

    QPainter& painter() const { return m_painter; }

    /// The pixels to be painted.
    const QRect& view() const { return m_view; }

    /// The cells in view, and a ring of those whose symbols may reach into it.
    QRect cells() const { return m_toPixels.inverted().mapRect(QRectF(m_view)).toAlignedRect() + (QMargins() + 1); }

    /// Pixels of the device in one of the user interface.
    double ratio() const { return m_ratio; }
    double cellSize() const { return m_toPixels.m11(); }
    int wallWidth() const { return std::max(1, int(cellSize() * planWallWidth + 0.75)); }

    // Levels of detail.
    bool showsGrid() const { return cellSize() >= 6 * m_ratio; }
    bool showsSymbols() const { return cellSize() >= 11 * m_ratio; }
    bool showsLabels() const { return cellSize() >= 22 * m_ratio; }
    bool showsNumbers() const { return cellSize() >= 36 * m_ratio; }

    int x(double inCells) const { return int(std::floor(inCells * m_toPixels.m11() + m_toPixels.dx() + 0.5)); }
    int y(double inCells) const { return int(std::floor(inCells * m_toPixels.m22() + m_toPixels.dy() + 0.5)); }
    QPoint pixelAt(QPointF inCells) const { return {x(inCells.x()), y(inCells.y())}; }
    QLineF map(const QLineF& inCells) const { return m_toPixels.map(inCells); }

private:
    QPainter& m_painter;
    QTransform m_toPixels;
    double m_ratio = 1;
    QRect m_view;
};

} // namespace kostka::dungeon
