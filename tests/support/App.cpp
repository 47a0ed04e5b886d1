#include "tests/support/App.h"

#include "app/desktop/Banner.h"
#include "app/desktop/Tab.h"
#include "editors/common/Widgets.h"
#include "tests/support/Rounds.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

namespace kostka::test {

Home::Home()
{
    fixSeeds(seedOfTest());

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

QString App::banner()
{
    const auto& banner = dynamic_cast<Banner&>(*m_window.findChild<QWidget*>("banner"));
    return banner.isVisible() ? banner.message() : QString();
}

QString App::statusBar()
{
    return m_window.statusBar()->currentMessage();
}

void App::showTab(const QString& key)
{
    auto& tabs = find<QTabWidget>();
    const int index = tabs.indexOf(m_window.findChild<Tab*>(key));

    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(index).center());
    QApplication::processEvents();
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
    QTest::keyClick(combo.view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i)
        QTest::keyClick(combo.view(), Qt::Key_Down);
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
