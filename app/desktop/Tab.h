#pragma once

#include "app/desktop/Workspace.h"
#include "editors/common/Editor.h"

#include <QTimer>

namespace kostka {

/// A page of the main window. It builds its editor when that is first needed, and keeps the editor's work safe.
class Tab : public QWidget
{
    Q_OBJECT

public:
    Tab(TabSpec spec, Settings& settings, Workspace& workspace);

    const TabSpec& spec() const { return m_spec; }

    bool isBuilt() const { return m_editor != nullptr; }
    Editor& editor();
    Document& document() { return editor().document(); }

    /// Known without building the editor.
    bool hasUnsavedWork() const;

    /// Opens a draft in place of the present work, which goes to the shelf if it is unsaved. A failure changes nothing.
    Result<> replace(const Draft& draft);

    void startAfresh(const QByteArray& content);

    /// A file that another program has changed meanwhile goes to the shelf first.
    Result<> saveAs(const QString& path);

    /// Brings the draft up to date before it returns.
    Result<> storeDraft();

    QSize minimumSizeHint() const override;

signals:
    void built(kostka::Editor* editor);
    void statusChanged();

    /// Asks to be the tab that is shown.
    void wanted();

    void notice(const kostka::Text& text);
    void problem(const kostka::Text& text);

protected:
    bool event(QEvent* event) override;

private:
    void reopen();
    Result<> load(const Draft& draft);
    std::function<Draft()> draftMaker();

    TabSpec m_spec;
    Settings& m_settings;
    Workspace& m_workspace;
    Editor* m_editor = nullptr;
    QSize m_leastSize;
    bool m_draftWasModified;
    bool m_hasChanged = false;
    qint64 m_fileTime = 0;
    QTimer m_autosave;
};

} // namespace kostka
