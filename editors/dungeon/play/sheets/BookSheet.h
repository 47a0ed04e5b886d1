#pragma once

#include "editors/dungeon/play/frame/Sheet.h"

namespace kostka::dungeon {

class BookView;

/// The book that the party has open.
class BookSheet : public Sheet
{
public:
    explicit BookSheet(LiveGame& game);

    void dismiss() override;

protected:
    void refresh() override;
    std::optional<bool> isWanted() const override { return world().book.has_value(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    BookView* m_view;
};

} // namespace kostka::dungeon
