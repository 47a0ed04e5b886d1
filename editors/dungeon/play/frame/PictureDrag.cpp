#include "editors/dungeon/play/frame/PictureDrag.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace kostka::dungeon {

PictureDrag::PictureDrag(QWidget& source, Painting paint, std::function<void(QPoint)> drop)
    : QWidget(source.window())
    , m_source(source)
    , m_paint(std::move(paint))
    , m_drop(std::move(drop))
{
    setObjectName("dragged");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(56, 56);
    qApp->installEventFilter(this);
}

bool PictureDrag::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();

    // Any other key could change the game under the drag.
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            finish();
        event->accept();
        return true;
    }

    if (watched != &m_source)
        return false;
    if (type == QEvent::Hide || type == QEvent::WindowDeactivate)
        finish();
    if (type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;

    const QPoint point = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
    if (type == QEvent::MouseMove) {
        move(parentWidget()->mapFromGlobal(point) - rect().center());
        show();
    } else {
        finish();
        m_drop(point);
    }
    return type == QEvent::MouseMove;
}

void PictureDrag::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_paint(painter, rect());
}

void PictureDrag::finish()
{
    qApp->removeEventFilter(this);
    hide();
    deleteLater();
}

} // namespace kostka::dungeon
