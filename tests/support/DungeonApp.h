#pragma once

#include "libgame/dungeon/model/Map.h"
#include "tests/support/App.h"

namespace kostka::test {

/// The main window on the Dungeon tab, with the gestures of an author. Points on the plan are in cells.
class DungeonApp : public App
{
public:
    /// Blank is New without its party, and so without kinds and spells.
    enum class Start { Blank, AsLeft };

    explicit DungeonApp(Start start = Start::Blank);

    /// By way of a file in `home`.
    void openDungeon(const Home& home, const dungeon::Adventure& adventure);

    const dungeon::Adventure& adventure() { return state<dungeon::Adventure>(); }
    const dungeon::Map& map(int index = 0) { return adventure().maps.at(index); }
    dungeon::Place at(int x, int y, dungeon::Direction direction = dungeon::Direction::North, int layer = 0);

    void hover(QPointF point);
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void clickPlan(QPointF point, Qt::KeyboardModifiers modifiers = {}) { drag(point, point, modifiers); }

    /// From a point of one widget to a point of another.
    void dragBetween(const QWidget& source, QPoint from, const QWidget& target, QPoint to);

    /// Opens the menu of a button, and clicks one of its actions.
    void chooseFromMenu(const QString& menu, const QString& action);

    /// Clicks a check box or a button by the name of the widget.
    void tick(const QString& name);

    QStringList rowsOf(const QString& list);

    /// Searches the palette, and takes the first match.
    void addLine(const QString& search);

    /// Waits for the list to be that of the adventure as it is.
    QStringList problems();

private:
    QPoint inWindow(QPointF point);
};

/// Clicks At the Table, which turns to the tracker.
void goToTable(App& app);

/// Ctrl with each of those arrow keys.
void walkParty(App& app, std::initializer_list<Qt::Key> keys);

/// On the tracker's map, which has a square of rock around the dungeon.
QPoint partyAtTable(App& app);

} // namespace kostka::test
