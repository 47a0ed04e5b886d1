#pragma once

#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/play/Animator.h"

#include <QWidget>

namespace kostka::dungeon {

/// A button and a key for each move that needs no choice, and the menus for those that do.
class Controls : public QWidget
{
public:
    Controls(LiveGame& game, const Animator& animator);

private:
    QLayout* makePad(const Animator& animator);
    QLayout* makeDeeds();
    QAction* addMenuKey(const ActionSpec& spec, void (*fill)(QMenu&, LiveGame&));
    void refresh();

    LiveGame& m_game;
    QWidget* m_groups = nullptr;
    QAction* m_take = nullptr;
    QAction* m_rest = nullptr;
};

} // namespace kostka::dungeon
