#pragma once

#include "libgame/core/Text.h"

#include <QTextEdit>

class QLabel;
class QMenu;
class QToolButton;

/// Ordinary widgets in the skin of the play screen.
namespace kostka::dungeon {

QLabel* makeGameHeading(const Text& text = {});

/// With the text under the icon, it also shows the action's key. It takes the coloured picture in
/// resources/dungeon/screen that has the action's name, if there is one.
QToolButton* makeGameButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// A button that takes no focus, so that keys keep going to the game.
QToolButton* makeGameControl(QAction* action, Qt::ToolButtonStyle style);

/// Opens a menu that `fill` has filled, with its first choice marked. It lies above the point if `isAbove`.
void popUpGameMenu(QWidget* parent, QPoint globalPoint, const std::function<void(QMenu&)>& fill, bool isAbove = false);

/// Words to read, on whatever lies behind them. It takes no focus.
class GameText : public QTextEdit
{
public:
    explicit GameText(const QString& name);
};

} // namespace kostka::dungeon
