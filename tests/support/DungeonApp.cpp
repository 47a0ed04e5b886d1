#include "tests/support/DungeonApp.h"

#include "editors/dungeon/FindingsPanel.h"
#include "editors/dungeon/PlanView.h"

#include <QApplication>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace kostka::test {

using namespace dungeon;

DungeonApp::DungeonApp()
{
    showTab("dungeon");
    click("new");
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

void DungeonApp::turnTo(const QString& tabWidget, const QString& title)
{
    QTabBar* tabs = find<QTabWidget>(tabWidget).tabBar();
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i).startsWith(title))
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
    }
    QApplication::processEvents();
}

void DungeonApp::chooseFromMenu(const QString& menu, const QString& action)
{
    // The button does not return while its menu is open.
    QTimer::singleShot(0, [&] {
        auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* entry : popup->actions()) {
            if (entry->objectName() == action)
                QTest::mouseClick(popup, Qt::LeftButton, {}, popup->actionGeometry(entry).center());
        }
        popup->close();
    });
    click(menu);

    if (!QApplication::activeModalWidget())
        activate();
}

void DungeonApp::tick(const QString& name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton, {}, {7, find(name).height() / 2});
    QApplication::processEvents();
}

void DungeonApp::clickRow(const QString& list, int row)
{
    auto& view = find<QListView>(list);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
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

} // namespace kostka::test
