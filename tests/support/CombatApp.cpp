#include "tests/support/CombatApp.h"

#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/order/OrderView.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

namespace kostka::test {

CombatApp::CombatApp()
{
    showTab("combat");
    QTRY_VERIFY(!window().findChild<combat::BestiaryPanel*>()->isBusy());
}

const combat::Combatant& CombatApp::named(const QString& name)
{
    return *std::ranges::find(fight().combatants, name, &combat::Combatant::name);
}

void CombatApp::import(const QString& path)
{
    click("import");
    chooseFile(path);
    QTRY_VERIFY(!window().findChild<combat::BestiaryPanel*>()->isBusy());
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
    QTRY_VERIFY(!window().findChild<combat::BestiaryPanel*>()->isBusy());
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

void CombatApp::clickWidget(const QString& name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton, {}, {8, 8});
    QApplication::processEvents();
}

QString CombatApp::statBlock()
{
    return find<QTextBrowser>("stat-block").toPlainText();
}

QPoint CombatApp::pointOf(const QString& page, const QString& text)
{
    auto& browser = find<QTextBrowser>(page);

    for (QTextCursor found = browser.document()->find(text); !found.isNull();
         found = browser.document()->find(text, found)) {
        QTextCursor cursor = found;
        cursor.setPosition(found.selectionStart() + 1);
        if (cursor.charFormat().isAnchor()) {
            browser.setTextCursor(cursor);
            return browser.cursorRect().center();
        }
    }
    throw std::runtime_error("no link is called " + text.toStdString());
}

void CombatApp::clickIn(const QString& page, const QString& text, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(find<QTextBrowser>(page).viewport(), Qt::LeftButton, modifiers, pointOf(page, text));
    QApplication::processEvents();
}

void CombatApp::clickInStatBlock(const QString& text, Qt::KeyboardModifiers modifiers)
{
    clickIn("stat-block", text, modifiers);
}

void CombatApp::rightClickInStatBlock(const QString& text)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, pointOf("stat-block", text), {});
    QApplication::sendEvent(find<QTextBrowser>("stat-block").viewport(), &event);
    QApplication::processEvents();
}

QString CombatApp::restOfRound()
{
    QStringList names;
    for (const int round = fight().round; fight().round == round; click("next"))
        names << fight().nameOf(fight().acting.value());
    return names.join(", ");
}

} // namespace kostka::test
