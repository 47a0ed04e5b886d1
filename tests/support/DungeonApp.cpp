#include "tests/support/DungeonApp.h"

#include "editors/dungeon/FindingsPanel.h"
#include "editors/dungeon/plan/PlanView.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/table/Exploring.h"
#include "tests/support/TestFiles.h"

#include <QApplication>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QTest>
#include <QToolButton>

namespace kostka::test {

using namespace dungeon;

DungeonApp::DungeonApp(Start start)
{
    showTab("dungeon");
    if (start == Start::Blank) {
        click("new");
        if (!document().load(writeAdventure({.id = adventure().id, .maps = adventure().maps})))
            throw std::runtime_error("a new dungeon cannot be loaded");
    }
}

void DungeonApp::openDungeon(const Home& home, const Adventure& adventure)
{
    window().openFiles({written(home.file("test.kdungeon"), writeAdventure(adventure))});
}

Place DungeonApp::at(int x, int y, Direction direction, int layer)
{
    return {map().sectorAt({x, y, layer}).value(), direction};
}

void DungeonApp::hover(QPointF point)
{
    QTest::mouseMove(window().windowHandle(), inWindow(point));
}

void DungeonApp::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, modifiers, inWindow(from));
    hover(to);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, modifiers, inWindow(to));
    QApplication::processEvents();
}

void DungeonApp::dragBetween(const QWidget& source, QPoint from, const QWidget& target, QPoint to)
{
    const QPoint start = source.mapTo(&window(), from);
    const QPoint end = target.mapTo(&window(), to);

    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, start);
    QTest::mouseMove(window().windowHandle(), (start + end) / 2);
    QTest::mouseMove(window().windowHandle(), end);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, end);
    QApplication::processEvents();
}

void DungeonApp::chooseFromMenu(const QString& menu, const QString& action)
{
    bool isChosen = false;

    // The button does not return while its menu is open.
    QTimer chooser;
    chooser.setSingleShot(true);
    chooser.callOnTimeout([&] {
        auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!popup)
            return;

        const QList<QAction*> entries = popup->actions();
        const auto entry = std::ranges::find(entries, action, &QAction::objectName);
        isChosen = entry != entries.end();
        if (isChosen)
            clickEntry(*popup, *entry);
        popup->close();
    });
    chooser.start(0);
    click(menu);

    if (!isChosen)
        throw std::runtime_error("no entry of the menu is called " + action.toStdString());
    if (!QApplication::activeModalWidget())
        activate();
}

void DungeonApp::tick(const QString& name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton, {}, {7, find(name).height() / 2});
    QApplication::processEvents();
}

QStringList DungeonApp::rowsOf(const QString& list)
{
    const QAbstractItemModel* model = find<QListView>(list).model();

    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, 0).data().toString();
    return rows;
}

void DungeonApp::addLine(const QString& search)
{
    turnTo("inspector", "Multiactions");
    click("add-line");
    type(search);
    press(Qt::Key_Return);
}

QStringList DungeonApp::problems()
{
    if (!QTest::qWaitFor([this] { return find<FindingsPanel>().isUpToDate(); }, 30'000))
        throw std::runtime_error("the problems are never listed");

    QStringList rows = rowsOf("problems");
    rows.removeAll("No problems found.");
    return rows;
}

QPoint DungeonApp::inWindow(QPointF point)
{
    auto& plan = find<PlanView>();
    const QPoint inPlan = plan.toView(point).toPoint();

    if (!plan.rect().contains(inPlan))
        throw std::runtime_error("that point of the plan is out of view");
    return plan.mapTo(&window(), inPlan);
}

void goToTable(App& app)
{
    app.showTab("dungeon");
    app.click("table");
    if (!QTest::qWaitFor([&] { return app.tabKey() == "combat"; }))
        throw std::runtime_error("At the Table does not lead to the tracker");
    app.activate();
}

void walkParty(App& app, std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys)
        app.press(key, Qt::ControlModifier);
}

QPoint partyAtTable(App& app)
{
    return squareOfParty(app.state<combat::Table>().fight).value();
}

} // namespace kostka::test
