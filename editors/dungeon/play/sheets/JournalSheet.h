#pragma once

#include "editors/dungeon/play/frame/Sheet.h"

class QListWidget;

namespace kostka::dungeon {

class BookView;

/// The party's quests, its notes and the books that it has read, beside the pages of the chosen one.
class JournalSheet : public Sheet
{
public:
    explicit JournalSheet(LiveGame& game);

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A heading, a quest, the notes (no quest) or a book.
    using Chapter = std::variant<std::monostate, QuestId, BookId>;

    void addRow(const Chapter& chapter, const Text& title);
    void listChapters();
    Chapter chosen() const;
    void showChosen();

    QListWidget* m_list;
    BookView* m_view;
    QList<Chapter> m_chapters; ///< by row
    qsizetype m_entriesSeen = 0;
    qsizetype m_booksSeen = 0;
};

} // namespace kostka::dungeon
