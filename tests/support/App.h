#pragma once

#include "app/desktop/MainWindow.h"
#include "editors/common/ValueDocument.h"

#include <QTemporaryDir>

#include <stdexcept>

class QComboBox;
class QMenu;

namespace kostka::test {

/// In the order of the window.
QStringList tabKeys();

/// A new user's folders, in English, with no animations and muted, so that no test opens a sound device.
/// The players' server listens only on loopback.
/// From here on the seeds of new games follow from the test's, so that a failure can be replayed.
class Home
{
public:
    Home();

    QString file(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// The real main window, worked by mouse and key events. Whatever cannot be found throws, which fails the test.
class App
{
public:
    App();

    MainWindow& window() { return m_window; }

    /// The visible widget of that name, in the main window or one of its dialogs.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {})
    {
        for (Widget* widget : m_window.findChildren<Widget*>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return *widget;
        }
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }

    QString tabKey();
    Document& document();

    /// What saving would write.
    QByteArray content();

    template <class State>
    const State& state()
    {
        return dynamic_cast<ValueDocument<State>&>(document()).state();
    }

    /// Empty while the banner is hidden.
    QString banner();
    QString statusBar();
    QString label(const QString& name);

    void showTab(const QString& key);

    /// Clicks a tab of an inner tab widget, by its place or by the words that it begins with.
    void turnTo(const QString& tabWidget, int index);
    void turnTo(const QString& tabWidget, const QString& title);

    void clickRow(const QString& list, int row);

    static void clickEntry(QMenu& menu, QAction* entry);

    /// Clicks the entry of the open menu that begins with those words.
    static void chooseEntry(const QString& words);

    /// Opens the menu of that name without its button, and clicks an entry.
    void pickFromMenu(const QString& menu, int index);

    /// What the menu of that name offers when it is opened.
    QStringList entriesOf(const QString& menu);

    /// Clicks the button of the action with that name.
    void click(const QString& action);

    /// Keys go to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& words);

    /// Clicks a field, and types over what it holds.
    void fill(const QString& field, const QString& words);
    void choose(const QString& comboBox, const QString& entry);

    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    void saveAs(const QString& path);
    void open(const QString& path);

    /// Takes the focus back after a dialog.
    void activate();

private:
    MainWindow m_window;
};

} // namespace kostka::test
