#pragma once

#include "editors/dungeon/play/LiveGame.h"
#include "editors/dungeon/render/AutomapPainter.h"

#include <QWidget>

namespace kostka::dungeon {

/// The automap in a frame. The wheel zooms it.
class AutomapPanel : public QWidget
{
    Q_OBJECT

public:
    /// `zoom` is the length of a cell.
    AutomapPanel(const LiveGame& game, const QString& name, int zoom);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const LiveGame& m_game;
    AutomapPainter m_painter;
    int m_zoom;
};

} // namespace kostka::dungeon
