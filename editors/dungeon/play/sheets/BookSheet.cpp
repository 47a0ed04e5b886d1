#include "editors/dungeon/play/sheets/BookSheet.h"

#include "editors/dungeon/play/sheets/BookView.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace kostka::dungeon {

BookSheet::BookSheet(LiveGame& game)
    : Sheet(game, "book-sheet", {820, 540})
    , m_view(new BookView)
{
    setHint(translate("DungeonTab", "Arrows or a click turn the pages. Esc shuts the book."));
    body()->addWidget(m_view);
    m_view->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_view);
}

void BookSheet::dismiss()
{
    game().perform(move::Close());
}

void BookSheet::refresh()
{
    const Adventure& adventure = world().adventure;
    if (const Book* book = adventure.book(world().book.value_or(BookId()))) {
        setTitle(titleOf(adventure, book->id));
        m_view->showPages(adventure, shownPages(adventure, *book));
    }
}

void BookSheet::keyPressEvent(QKeyEvent* event)
{
    // Space opened the book, and so it leads through it and out of it.
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!event->isAutoRepeat() && !m_view->turnForward()) {
            m_view->showPages({}, {});
            dismiss();
        }
    } else if (!m_view->obey(event->key())) {
        Sheet::keyPressEvent(event);
    }
}

} // namespace kostka::dungeon
