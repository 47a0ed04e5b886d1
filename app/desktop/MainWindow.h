#pragma once

#include "app/desktop/Language.h"
#include "app/desktop/Workspace.h"
#include "editors/common/Settings.h"

#include <QMainWindow>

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

    /// Each file goes to the tab that recognises it.
    void openFiles(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTabs();
    void addMenus();
    QMenu* addMenu(const Text& title);
    void tellOfRecovery();

    Tab& currentTab() const;
    void enterTab();
    void refresh();
    void showNotice(const Text& text);
    void showHelp(const Text& title, const std::vector<Text>& sections);
    void showTabHelp();

    Settings m_settings;
    Language m_language;
    Workspace m_workspace;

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
