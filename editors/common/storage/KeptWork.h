#pragma once

#include "editors/common/BackgroundTask.h"
#include "editors/common/storage/Workspace.h"

#include <QTimer>

#include <functional>
#include <optional>

namespace kostka {

/// Such as the documents of one tab, or games in progress.
struct WorkKind
{
    QString key; ///< stable, for the names of files
    Text title;
};

/// Keeps one piece of work in a draft file, so that it outlives quitting and crashes. It is how Kostka stores all
/// that a user would miss. A draft that it has not read or written itself is never overwritten, but goes to
/// Unsaved Work.
class KeptWork : public QObject
{
public:
    /// The work at one moment.
    struct Snapshot
    {
        Draft header;

        /// Gives the content, if there is any. It is called later, on another thread, so it must own what it reads.
        std::function<QByteArray()> write;
    };

    KeptWork(Workspace& workspace, WorkKind kind, QString file, std::function<Snapshot()> takeSnapshot,
             std::chrono::milliseconds delay = std::chrono::seconds(1));

    bool exists() const;

    /// Whether there is a draft that this has not read, such as one that another Kostka has written. Always false while
    /// a change waits to be stored.
    bool isUnread() const;

    /// Hands the draft to `load`. One that cannot be loaded goes to Unsaved Work, for a newer Kostka may read it.
    Result<> read(const std::function<Result<>(const Draft&)>& load);

    /// The work is stored after the delay, on another thread. A failure is reported, and tried again.
    void noteChange();

    /// For a change that is not worth a writing of its own. It is stored with the next one, or on closing.
    void noteMinorChange() { m_isStale = true; }

    /// Brings the draft up to date before it returns.
    Result<> storeNow();

    /// Calls `load`, which puts other work in the place of this. The draft goes to Unsaved Work if it is modified,
    /// and the result says whether it did. A failure changes nothing.
    Result<bool> replace(const std::function<Result<>()>& load);

    /// The same, but it tells the user where the former work has gone.
    Result<> replaceAndTell(const std::function<Result<>()>& load);

private:
    struct Written
    {
        QString stamp;
        bool hasSetAside = false;
    };

    void storeSoon();
    void beginWriting();
    void takeOutcome(const Result<Written>& written);
    void tellOfSettingAside();

    Workspace& m_workspace;
    WorkKind m_kind;
    QString m_file;
    std::function<Snapshot()> m_takeSnapshot;
    std::chrono::milliseconds m_delay;
    QTimer m_timer;

    std::optional<QString> m_knownStamp; ///< of the draft that was read or written last
    bool m_isStale = false;
    Result<> m_outcome; ///< of the last writing
    bool m_isAwaited = false;
    BackgroundTask m_writing;
};

} // namespace kostka
