#pragma once

#include "app/desktop/Language.h"
#include "editors/common/Settings.h"
#include "editors/common/storage/Workspace.h"
#include "editors/sound/Speaker.h"

#include <QMainWindow>

class QMenu;
class QTabWidget;

namespace kostka {

class Banner;
class FileMenu;
class HelpWindow;
class Tab;

/// The shell. It knows tabs, editors and documents, and no game.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// The program's arguments. Each goes to the tab that recognises it, and unsaved changes to it stay.
    void openFiles(const QStringList& paths);

    Settings& settings() { return m_settings; }

    /// It is silent until Speaker::plugIn() is called.
    Speaker& speaker() { return m_speaker; }

signals:
    /// Once, when the window has first been painted.
    void appeared();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void placeOnScreen();
    void addTabs();
    void addMenus();
    QAction* makeMuteAction();
    QMenu* addMenu(const Text& title);
    void tellOfRecovery();

    Tab& currentTab() const;
    void enterTab();
    void undo();
    void refresh();
    void showNotice(const Text& text);
    void showHelp(const Text& title, const std::vector<Text>& sections);
    void showTabHelp();

    Settings m_settings;
    Language m_language;
    Workspace m_workspace;
    Speaker m_speaker{m_settings};
    bool m_hasAppeared = false;

    Banner* m_banner = nullptr;
    QTabWidget* m_tabWidget = nullptr;
    QList<Tab*> m_tabs;
    FileMenu* m_fileMenu = nullptr;
    QMenu* m_toolsMenu = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    HelpWindow* m_help = nullptr;
};

} // namespace kostka
