#include "editors/common/storage/Workspace.h"

#include <QStandardPaths>

namespace kostka {
namespace {

constexpr auto runningMarker = "running";

/// Null if a running Kostka holds the folder.
std::unique_ptr<QLockFile> lockFolder(const QDir& folder)
{
    folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(folder.filePath("lock"));

    // A lock is stale only when its process has ended, however old it is.
    lock->setStaleLockTime(0);

    // Try the next folder only if this one is locked. If it cannot be written, storing will report that later.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

} // namespace

Workspace::Workspace()
    : m_data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
    , m_unsavedWork(m_data.filePath("unsaved"))
{
    const QDir root(m_data.filePath("workspaces"));

    for (int number = 1; !m_lock; ++number) {
        m_folder.setPath(root.filePath(QString::number(number)));
        m_lock = lockFolder(m_folder);
    }

    QFile marker(m_folder.filePath(runningMarker));
    m_followsCrash = marker.exists();
    if (marker.open(QIODevice::WriteOnly))
        marker.close();

    for (const QString& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name != m_folder.dirName())
            adoptAbandoned(root.filePath(name));
    }
}

Workspace::~Workspace()
{
    m_folder.remove(runningMarker);
}

QString Workspace::ownFile(const QString& kind) const
{
    return m_folder.filePath(kind + ".draft");
}

QString Workspace::sharedFile(const QString& name) const
{
    return m_data.filePath("shared/" + name + ".draft");
}

QStringList Workspace::sharedNames(const QString& prefix) const
{
    QStringList names;
    for (const QFileInfo& file : QDir(m_data.filePath("shared")).entryInfoList({prefix + "*.draft"}, QDir::Files))
        names << file.baseName();
    return names;
}

void Workspace::adoptAbandoned(const QDir& folder)
{
    const auto lock = lockFolder(folder);
    if (!lock)
        return;

    for (const QFileInfo& file : folder.entryInfoList({"*.draft"}, QDir::Files)) {
        if (const auto draft = readDraftHeader(file.filePath()); !draft || draft->modified)
            m_adoptedWork |= m_unsavedWork.adopt(file.baseName(), file.filePath());
    }
    QFile::remove(folder.filePath(runningMarker));
}

} // namespace kostka
