#pragma once

#include "editors/common/storage/UnsavedWork.h"

#include <QDir>
#include <QLockFile>
#include <QObject>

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

    /// Whether the drafts of another copy, no longer running, went to Unsaved Work at the start.
    bool adoptedWork() const { return m_adoptedWork; }

    const UnsavedWork& unsavedWork() const { return m_unsavedWork; }

    /// The folder of the application's data, in which all of this lies.
    const QDir& dataFolder() const { return m_data; }

    /// For what this copy has open.
    QString ownFile(const QString& kind) const;

    /// For what all copies share, such as a dungeon's expedition.
    QString sharedFile(const QString& name) const;
    QStringList sharedNames(const QString& prefix) const;

signals:
    /// Asks each KeptWork to store itself now, and to add an error to the list if that fails and work would be lost.
    void closing(QList<kostka::Error>& losses);

    // What any KeptWork has to tell the user.
    void notice(const kostka::Text& text);
    void problem(const kostka::Text& text);

private:
    void adoptAbandoned(const QDir& folder);

    QDir m_data;
    QDir m_folder;
    UnsavedWork m_unsavedWork;
    std::unique_ptr<QLockFile> m_lock;
    bool m_followsCrash = false;
    bool m_adoptedWork = false;
};

} // namespace kostka
