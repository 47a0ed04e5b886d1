#pragma once

#include "app/desktop/Tab.h"

#include <QMenu>

class QFileDialog;

namespace kostka {

/// New, Open, Save, recent files and unsaved work, written once for all tabs.
class FileMenu : public QMenu
{
    Q_OBJECT

public:
    FileMenu(QList<Tab*> tabs, std::function<Tab&()> currentTab, Settings& settings, UnsavedWork unsavedWork,
             QWidget* window);

    /// New, Open and Save.
    const QList<QAction*>& toolbarActions() const { return m_toolbarActions; }

    /// Sends a file to the tab that recognises its content.
    void open(const QString& path);

    /// The same, unless a tab still has unsaved changes to that file. Then those are shown.
    void openOrResume(const QString& path);

    /// Asks for a file for one tab's importers.
    void askToImport(const Tab& tab);
    void askToExport(const Export& wanted);

signals:
    /// Something is about to be opened or saved, so messages about the last attempt are out of date.
    void attempted();

    void tabWanted(kostka::Tab* tab);
    void notice(const kostka::Text& text);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);

private:
    Result<Tab*> openInItsTab(const QString& path);
    void askToOpen(const QStringList& filters);
    void askToSave();
    void exportTo(const QString& path, const Export& wanted);
    void save(Tab& tab, const QString& path);
    QFileDialog* makeDialog(const QString& title, const QStringList& filters);
    QStringList allFilters() const;

    void addSubmenu(const QString& name, const Text& title, void (FileMenu::*fill)(QMenu&));
    void listRecentFiles(QMenu& menu);
    void listUnsavedWork(QMenu& menu);
    void bringBack(const UnsavedWork::Entry& entry);

    QList<Tab*> m_tabs;
    std::function<Tab&()> m_currentTab;
    Settings& m_settings;
    UnsavedWork m_unsavedWork;
    QList<QAction*> m_toolbarActions;
};

} // namespace kostka
