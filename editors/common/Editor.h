#pragma once

#include "editors/common/Cue.h"
#include "editors/common/Document.h"
#include "editors/common/storage/KeptWork.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/core/files/FileFormat.h"

#include <QWidget>

#include <stop_token>

namespace kostka {

class Settings;
class Speaker;

/// Something that a tab can write in another format than its own.
struct Export
{
    Text title; ///< of the kind of file
    QString extension;

    /// Writes the file, on another thread, so it must own what it reads. Returns what the format could not hold.
    std::function<Result<QList<Text>>(const QString& path, const std::stop_token&)> write;
};

/// The export of bytes that are at hand.
Export exportOfBytes(const Text& title, const QString& extension, const QByteArray& bytes);

/// The widget of one tab.
class Editor : public QWidget
{
    Q_OBJECT

public:
    virtual Document& document() = 0;

    /// What New gives, as the bytes of a file.
    virtual QByteArray newFile() const = 0;

    /// What the document holds, in a few words that tell it from others under Unsaved Work.
    virtual Text summary() = 0;

    /// Called once, when the document of last time has been reopened.
    virtual void resume() {}

    /// Opens a draft of one of the kinds in TabSpec::furtherWork. When this succeeds, the work is stored anew.
    virtual Result<> bringBack(const QString& /*kind*/, const Draft& /*draft*/) { return {}; }

    /// Takes in a file that one of the tab's importers recognised.
    virtual Result<> importFile(const QString& path);

    /// For a tab that plays more than cues. Called once, before the tab gets any input; the speaker outlives it.
    virtual void useSpeaker(Speaker& /*speaker*/) {}

    /// An action that replaces Undo while the page that is shown does not edit the document; otherwise null.
    virtual QAction* standInForUndo() const { return nullptr; }

    /// For the Tools menu. Their shortcuts work only while this tab is shown.
    const QList<QAction*>& tools() const { return m_tools; }

signals:
    /// Worth a line in the status bar, such as why a click did nothing.
    void notice(const kostka::Text& text);

    /// Worth a banner that stays until it is closed.
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);

    void standInChanged();

    /// Worth a sound.
    void cued(kostka::Cue cue);

    /// Asks for these bytes to be opened as untitled work. What is open now is kept safe.
    void replacementWanted(const QByteArray& bytes);

    /// Asks for the tab's help page.
    void helpWanted();

    /// Asks for a dialog to pick a file for the tab's importers.
    void importWanted();

    /// Asks for a dialog to pick a file, which then gets the export.
    void exportWanted(const kostka::Export& wanted);

protected:
    QAction* addTool(const ActionSpec& spec, const std::function<void()>& work);
    void addTool(QAction* tool) { m_tools.append(tool); }
    void addToolMenu(QMenu* menu);
    void addToolSeparator();

private:
    QList<QAction*> m_tools;
};

/// Another program's kind of file that a tab can take in.
struct Importer
{
    Text title;
    QString patterns; ///< such as "*.json"
    bool (*recognises)(const QByteArray& bytes);
};

/// What the main window knows of a tab before it is built.
struct TabSpec
{
    QString key; ///< stable, for settings and autosaves
    Text title;
    FileFormat format;
    Text formatTitle;
    std::vector<Importer> importers;
    std::vector<WorkKind> furtherWork; ///< what it keeps beside its document
    std::vector<Text> furtherHelp;     ///< Markdown that follows resources/help/<key>.md
    std::chrono::milliseconds autosaveDelay{1000};
    std::function<Editor*(Settings&, Workspace&)> create;
};

} // namespace kostka
