#include "tests/support/CombatApp.h"

#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/order/OrderView.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

namespace kostka::test {

CombatApp::CombatApp()
{
    showTab("combat");
    QTRY_VERIFY(!find<combat::BestiaryPanel>().isBusy());
}

const combat::Combatant& CombatApp::named(const QString& name)
{
    return *std::ranges::find(fight().combatants, name, &combat::Combatant::name);
}

void CombatApp::import(const QString& path)
{
    click("import");
    chooseFile(path);
    QTRY_VERIFY(!find<combat::BestiaryPanel>().isBusy());
}

void CombatApp::enter(const QString& words)
{
    type(words);
    QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget(),
                    Qt::Key_Return);
    QApplication::processEvents();
}

void CombatApp::command(const QString& lines)
{
    press(Qt::Key_K, Qt::ControlModifier);
    for (const QString& line : lines.split("; ")) {
        enter(line);
        QVERIFY2(find<QLineEdit>("command").text().isEmpty(), qPrintable(statusBar()));
    }
    activate();
    press(Qt::Key_Escape);
}

QPoint CombatApp::cellOf(const QString& name, combat::OrderModel::Column column)
{
    auto& order = find<combat::OrderView>();
    const QModelIndex found =
        order.model()
            ->match(order.model()->index(0, combat::OrderModel::Name), Qt::DisplayRole, name, 1, Qt::MatchExactly)
            .value(0);
    return order.viewport()->mapTo(&window(), order.visualRect(found.siblingAtColumn(column)).center());
}

void CombatApp::select(const QString& name, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(handle(), Qt::LeftButton, modifiers, cellOf(name));
}

void CombatApp::pickFromMore(const QString& text)
{
    click("more");
    chooseEntry(text);
}

void CombatApp::clickInStatBlock(const QString& text)
{
    auto& block = find<QTextBrowser>("stat-block");
    QTextCursor cursor = block.document()->find(text);
    QVERIFY2(!cursor.isNull(), qPrintable(text));

    cursor.setPosition(cursor.selectionStart() + 1);
    block.setTextCursor(cursor);
    QTest::mouseClick(block.viewport(), Qt::LeftButton, {}, block.cursorRect().center());
}

QString CombatApp::restOfRound()
{
    QStringList names;
    for (const int round = fight().round; fight().round == round; click("next"))
        names << fight().nameOf(fight().acting.value());
    return names.join(", ");
}

} // namespace kostka::test
