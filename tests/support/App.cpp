#include "tests/support/App.h"

#include "app/desktop/Tab.h"
#include "app/desktop/Tabs.h"
#include "editors/combat/phones/PhonesDialog.h"
#include "editors/common/Seeds.h"
#include "tests/support/Rounds.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

namespace kostka::test {

QStringList tabKeys()
{
    QStringList keys;
    for (const TabSpec& spec : allTabs())
        keys << spec.key;
    return keys;
}

Home::Home()
{
    fixSeeds(seedOfTest());

    qputenv(combat::PhonesDialog::addressVariable, "127.0.0.1:0");
    qputenv("XDG_CONFIG_HOME", file("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", file("data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, file("config"));

    Settings settings;
    settings.setLanguage("en");
    settings.setAnimationSpeed(AnimationSpeed::Off);
    settings.setOptionsOf(SoundOptions::key, SoundOptions{.isMuted = true});
}

App::App()
{
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1280, 720);
    m_window.show();
    activate();
}

QString App::tabKey()
{
    return find<Tab>().spec().key;
}

Document& App::document()
{
    return find<Tab>().document();
}

QByteArray App::content()
{
    return document().snapshot()();
}

QString App::banner()
{
    const auto& banner = *m_window.findChild<QWidget*>("banner");
    return banner.isVisible() ? banner.findChild<QLabel*>()->text() : QString();
}

QString App::statusBar()
{
    return m_window.statusBar()->currentMessage();
}

QString App::label(const QString& name)
{
    return find<QLabel>(name).text();
}

void App::showTab(const QString& key)
{
    turnTo({}, find<QTabWidget>().indexOf(m_window.findChild<Tab*>(key)));
}

void App::turnTo(const QString& tabWidget, int index)
{
    QTabBar* tabs = find<QTabWidget>(tabWidget).tabBar();
    if (index < 0 || index >= tabs->count())
        throw std::runtime_error("there is no such tab");

    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    QApplication::processEvents();
}

void App::turnTo(const QString& tabWidget, const QString& title)
{
    const auto& tabs = find<QTabWidget>(tabWidget);
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index).startsWith(title)) {
            turnTo(tabWidget, index);
            return;
        }
    }
    throw std::runtime_error("no tab is called " + title.toStdString());
}

void App::clickRow(const QString& list, int row)
{
    auto& view = find<QAbstractItemView>(list);
    const QModelIndex index = view.model()->index(row, 0);
    if (!index.isValid())
        throw std::runtime_error("there is no such row in " + list.toStdString());

    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    QApplication::processEvents();
}

void App::clickEntry(QMenu& menu, QAction* entry)
{
    if (!menu.actions().contains(entry))
        throw std::runtime_error("the menu has no such entry");
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(entry).center());
}

void App::chooseEntry(const QString& words)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* entry : menu ? menu->actions() : QList<QAction*>()) {
        if (entry->text().startsWith(words)) {
            clickEntry(*menu, entry);
            return;
        }
    }
    throw std::runtime_error("no open menu has the entry " + words.toStdString());
}

void App::pickFromMenu(const QString& menu, int index)
{
    auto* popup = m_window.findChild<QMenu*>(menu);
    if (!popup)
        throw std::runtime_error("no menu is called " + menu.toStdString());

    popup->popup({100, 100});
    clickEntry(*popup, popup->actions().value(index));
    activate();
}

QStringList App::entriesOf(const QString& menu)
{
    auto* popup = m_window.findChild<QMenu*>(menu);
    popup->popup({100, 100});
    QStringList entries;
    for (const QAction* entry : popup->actions())
        entries << entry->text();

    popup->close();
    activate();
    return entries;
}

void App::click(const QString& action)
{
    for (QToolButton* button : m_window.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->defaultAction() &&
            button->defaultAction()->objectName() == action) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return;
        }
    }
    throw std::runtime_error("no button that can be clicked is called " + action.toStdString());
}

void App::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    const QWidget* dialog = QApplication::activeModalWidget();
    QTest::keyClick((dialog ? dialog : &m_window)->windowHandle(), key, modifiers);
    QApplication::processEvents();
}

void App::type(const QString& words)
{
    for (const QChar letter : words)
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
}

void App::fill(const QString& field, const QString& words)
{
    QWidget& widget = find(field);
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), QPoint(8, widget.height() / 2)));

    press(Qt::Key_A, Qt::ControlModifier);
    type(words);
}

void App::choose(const QString& comboBox, const QString& entry)
{
    auto& combo = find<QComboBox>(comboBox);
    const int row = combo.findText(entry);
    if (row < 0)
        throw std::runtime_error("there is no entry " + entry.toStdString());

    QTest::mouseClick(&combo, Qt::LeftButton);
    for (int i = 0; i < combo.count() && combo.view()->currentIndex().row() != row; ++i)
        QTest::keyClick(combo.view(), combo.view()->currentIndex().row() < row ? Qt::Key_Down : Qt::Key_Up);
    QTest::keyClick(combo.view(), Qt::Key_Return);

    combo.window()->activateWindow();
    QApplication::processEvents();
}

void App::chooseFile(const QString& path)
{
    // Typing would open a completer, which takes the Return key for itself.
    auto* name = find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    activate();
}

void App::saveAs(const QString& path)
{
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    chooseFile(path);
}

void App::open(const QString& path)
{
    click("open");
    chooseFile(path);
}

void App::activate()
{
    QApplication::processEvents();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("the window does not become active");
}

} // namespace kostka::test
