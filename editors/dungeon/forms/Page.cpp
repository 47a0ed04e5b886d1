#include "editors/dungeon/forms/Page.h"

#include <QEvent>

namespace kostka::dungeon {

Page::Page(EditingContext& editing)
    : m_editing(editing)
{
    connect(&editing, &EditingContext::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void Page::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Page::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

} // namespace kostka::dungeon
