#include "editors/dungeon/play/hud/AutomapPanel.h"

#include "editors/dungeon/play/frame/Skin.h"

#include <QPainter>
#include <QWheelEvent>

namespace kostka::dungeon {

AutomapPanel::AutomapPanel(const LiveGame& game, const QString& name, int zoom)
    : m_game(game)
    , m_zoom(zoom)
{
    setObjectName(name);
    setCursor(Qt::PointingHandCursor);
    connect(&game, &LiveGame::changed, this, qOverload<>(&QWidget::update));
}

void AutomapPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect());
    m_painter.paint(painter, rect() - (QMargins() + 5), m_game.world(), m_zoom);
}

void AutomapPanel::mousePressEvent(QMouseEvent* /*event*/)
{
    emit clicked();
}

void AutomapPanel::wheelEvent(QWheelEvent* event)
{
    m_zoom = std::clamp(m_zoom + (event->angleDelta().y() > 0 ? 2 : -2), 8, 48);
    update();
}

} // namespace kostka::dungeon
