#pragma once

#include "libgame/core/Text.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;
class QTabWidget;
class QToolButton;
class QWidget;

/// Makers of widgets whose words follow a switch of language.
namespace kostka {

/// Calls `retranslate` now, and again after each switch of language for as long as `widget` lives.
/// The calls for one widget keep their order.
void keepTranslated(QWidget* widget, const std::function<void()>& retranslate);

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

/// A menu or a tab takes "&" for the mark of a mnemonic.
QString asMenuText(QString words);

/// A tooltip takes words that look like markup for markup.
QString asTipText(const QString& words);

/// `spec` gives its name, title and icon.
QMenu* makeMenu(QWidget* owner, const ActionSpec& spec);

QCheckBox* makeCheckBox(const Text& label);

/// A frameless area that scrolls `content`, which stays at its top.
QWidget* makeScroller(QWidget* content);

/// Those that the Tab key stops at.
QList<QWidget*> fieldsIn(const QWidget& form);

/// Puts a form's fields after `previous` for the Tab key. Widgets join that order as they are made, which is wrong for
/// a form that is made late.
void chainTabOrder(QWidget* previous, const QWidget* form);

QSpinBox* makeSpinBox(const QString& name, int least, int most, int value);

/// One that can be narrower than its longest entry.
QComboBox* makeComboBox(const QString& name = {});

/// Replaces the entries, and keeps the same one chosen.
void setEntries(QComboBox* combo, const QStringList& entries);

/// Unlike setTabText(), it costs no new layout if the title is the same.
void setTabTitle(QTabWidget* tabs, int index, const Text& title);

/// Plain text, so that a user's words are never taken for markup.
QLabel* makeLabel(const Text& text = {});

/// A bold label, `scale` times the usual size.
QLabel* makeHeading(const Text& text = {}, double scale = 1);

/// The font at another size.
QFont scaledFont(QFont font, double scale, bool bold = false);

/// Keeps the wheel scrolling the page, not changing the field that happens to pass under the pointer.
void ignoreWheelWithoutFocus(QWidget* field);

/// A seed for a new game.
quint64 freshSeed();

/// From now on freshSeed() gives the sequence that `first` determines, so that a test can be replayed.
void fixSeeds(quint64 first);

} // namespace kostka
