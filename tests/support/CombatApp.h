#pragma once

#include "editors/combat/order/OrderModel.h"
#include "libgame/combat/Table.h"
#include "tests/support/App.h"

namespace kostka::test {

/// The main window on the Combat tab, with its bestiary loaded, and the gestures of a game master.
class CombatApp : public App
{
public:
    CombatApp();

    const combat::Encounter& fight() { return state<combat::Table>().fight; }
    const combat::Combatant& named(const QString& name);
    QWindow* handle() { return window().windowHandle(); }

    void import(const QString& path);

    /// Types the words, and presses Enter.
    void enter(const QString& words);

    /// Types commands, which are between semicolons.
    void command(const QString& lines);

    QPoint cellOf(const QString& name, combat::OrderModel::Column column = combat::OrderModel::Name);
    void select(const QString& name, Qt::KeyboardModifiers modifiers = {});
    void pickFromMore(const QString& text);
    void clickWidget(const QString& name);

    QString statBlock();

    /// Scrolls a page of rich text to those words, and returns their place in its viewport.
    QPoint pointOf(const QString& page, const QString& text);
    void clickIn(const QString& page, const QString& text, Qt::KeyboardModifiers modifiers = {});
    void clickInStatBlock(const QString& text, Qt::KeyboardModifiers modifiers = {});
    void rightClickInStatBlock(const QString& text);

    /// Presses Next Turn until the round ends, and returns who acted.
    QString restOfRound();
};

} // namespace kostka::test
