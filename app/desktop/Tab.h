#pragma once

#include "editors/common/Editor.h"

namespace kostka {

/// A page of the main window. It builds its editor when that is first needed, and keeps the editor's work safe.
class Tab : public QWidget
{
    Q_OBJECT

public:
    Tab(TabSpec spec, Settings& settings, Workspace& workspace);

    const TabSpec& spec() const { return m_spec; }

    Editor& editor();
    Document& document() { return editor().document(); }

    /// Known without building the editor.
    bool hasUnsavedWork() const;

    /// Opens a draft in place of the present work, which goes to Unsaved Work if need be. A failure changes nothing.
    Result<> replace(const Draft& draft);

    void startAfresh(const QByteArray& content);

    /// Like replace(), but for any kind of work that the tab keeps. When this succeeds, the work is stored anew.
    Result<> bringBack(const QString& kind, const Draft& draft);

    /// Whether the tab holds unsaved changes to that file, which is as it was when they began.
    bool hasChangesTo(const QString& path);

    /// A version of the file that the tab has not seen goes to Unsaved Work first.
    Result<> saveAs(const QString& path);

    QSize minimumSizeHint() const override;

signals:
    void built(kostka::Editor* editor);
    void statusChanged();

    /// Asks to be the tab that is shown.
    void wanted();

    void notice(const kostka::Text& text);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);

protected:
    bool event(QEvent* event) override;

private:
    Result<> keepUnseenVersion(const QString& path);
    Result<> load(const Draft& draft);
    KeptWork::Snapshot takeSnapshot();

    TabSpec m_spec;
    Settings& m_settings;
    Workspace& m_workspace;
    Editor* m_editor = nullptr;
    QSize m_leastSize;
    bool m_draftWasModified;
    QByteArray m_fileDigest;
    int m_changes = 0;
    KeptWork m_draft;
};

} // namespace kostka
