#pragma once

#include "editors/dungeon/play/Animator.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace kostka {
struct ActionSpec;
}

namespace kostka::dungeon {

/// The six buttons and keys that walk and turn.
QWidget* makeWalkingPad(LiveGame& game, const Animator& animator);

/// The bar under the view: a button and a key for each other move, and then those that open a sheet.
class GameActionBar : public QWidget
{
public:
    explicit GameActionBar(LiveGame& game);

    QToolButton* addButton(QAction* action);

private:
    QAction* addMove(const ActionSpec& spec, const std::function<PartyMove()>& moveOf);
    QAction* addMenu(const ActionSpec& spec, const std::function<void(QMenu&)>& fill);
    void refresh();

    LiveGame& m_game;
    QBoxLayout* m_row;
    QAction* m_take;
    QAction* m_rest;
    QAction* m_pass;
    QAction* m_groups;
};

} // namespace kostka::dungeon
