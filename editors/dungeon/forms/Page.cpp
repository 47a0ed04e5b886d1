#include "editors/dungeon/forms/Page.h"

#include <QEvent>

namespace kostka::dungeon {

Page::Page(Workbench& bench)
    : m_bench(bench)
{
    connect(&bench, &Workbench::changed, this, [this] {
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
