#pragma once

#include "libgame/core/Text.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QToolButton;
class QWidget;

/// Actions, their buttons and menus. Their words follow a switch of language.
namespace kostka {

struct ActionSpec
{
    QString name; ///< the object name
    Text text;
    QString icon;
    QList<QKeySequence> shortcuts;
};

/// An action whose tooltip names its shortcut.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& work);

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// A button that fills the width it is given.
QToolButton* makeWideButton(QAction* action);

/// A button that opens the menu.
QToolButton* makeMenuButton(QMenu* menu, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// A flat button with an arrow, which is checked while what it folds away is shown.
QToolButton* makeFold(const QString& name, const Text& text);

/// Escapes "&", which a menu or a tab would take for the mark of a mnemonic.
QString asMenuText(QString words);

/// Escapes the words, because a tooltip would render anything that looks like HTML.
QString asTipText(const QString& words);

/// `spec` gives its name, title and icon.
QMenu* makeMenu(QWidget* owner, const ActionSpec& spec);

} // namespace kostka
