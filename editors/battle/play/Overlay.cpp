#include "editors/battle/play/Overlay.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace kostka::battle {

Overlay::Overlay(QWidget* field)
    : QFrame(field)
    , m_heading(makeHeading({}, 1.7))
    , m_body(new QVBoxLayout(this))
{
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_heading->setObjectName("headline");

    QAction* close =
        makeAction(this, {"close-card", translate("BattleTab", "Close"), "close"}, [this] { emit closeWanted(); });
    QToolButton* button = makeButton(close, Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    m_cross = button;

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_cross, 0, Qt::AlignTop);
    m_body->setContentsMargins(16, 12, 16, 14);
    m_body->addLayout(top);

    // Cards share the one cell, and only one is ever shown.
    auto* grid = field->layout() ? static_cast<QGridLayout*>(field->layout()) : new QGridLayout(field);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->setContentsMargins(24, 24, 24, 24);
    grid->addWidget(this, 0, 0, Qt::AlignCenter);
    hide();
}

bool Overlay::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab)
        return QFrame::event(event);

    // No key may fall through to the field and make a move there.
    if (key->key() == Qt::Key_Escape)
        emit closeWanted();
    event->accept();
    return true;
}

} // namespace kostka::battle
