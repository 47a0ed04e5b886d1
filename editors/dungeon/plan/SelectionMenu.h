#pragma once

#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/tools/Toolbox.h"

#include <QMenu>

namespace kostka::dungeon {

/// What can be done with the selected sectors. Its shortcuts work while the plan has the focus.
class SelectionMenu : public QMenu
{
public:
    SelectionMenu(EditingContext& editing, Toolbox& tools, QWidget* plan);

    /// Those that deserve a button.
    QList<QAction*> buttonActions() const { return {m_copy, m_paste, m_rotate}; }

private:
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work);

    /// One that needs something selected.
    QAction* addForSelection(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work);

    void addMoves();
    void copy();
    void paste();
    void erase();
    void rotate(int quarters);
    void refresh();

    EditingContext& m_editing;
    Toolbox& m_tools;
    QWidget* m_plan;

    std::optional<CopiedSectors> m_copied;
    int m_copiedInEra = 0;

    QList<QAction*> m_needSelection;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_rotate = nullptr;
};

} // namespace kostka::dungeon
