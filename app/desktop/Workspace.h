#pragma once

#include "app/desktop/Shelf.h"

#include <QLockFile>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace kostka {

/// Where one running Kostka keeps its drafts. Each running copy locks a folder of its own,
/// and the next start takes up the first free one.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Whether the last Kostka in this folder ended without closing it.
    bool followsCrash() const { return m_followsCrash; }

    /// Whether unsaved work of another copy, no longer running, was put on the shelf at the start.
    bool adoptedWork() const { return m_adoptedWork; }

    Shelf& shelf() { return m_shelf; }
    QString draftFile(const QString& tabKey) const;

    /// Makes the draft and writes it on another thread, in the order of the calls.
    void storeLater(const QString& tabKey, std::function<Draft()> makeDraft);
    Result<> storeNow(const QString& tabKey, const Draft& draft);

signals:
    void storingFailed(const kostka::Text& text);

private:
    void adoptAbandoned(const QDir& folder);

    QDir m_root;
    QDir m_folder;
    Shelf m_shelf;
    std::unique_ptr<QLockFile> m_lock;
    bool m_followsCrash = false;
    bool m_adoptedWork = false;
    QMap<QString, std::shared_ptr<std::atomic_bool>> m_overtaken; ///< of each tab's newest draft
    QThreadPool m_writer;
};

} // namespace kostka
