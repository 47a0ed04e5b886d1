#include "app/desktop/Workspace.h"

#include <QStandardPaths>

namespace kostka {
namespace {

constexpr auto runningMarker = "running";

/// Null if a running Kostka holds the folder.
std::unique_ptr<QLockFile> lockFolder(const QDir& folder)
{
    folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(folder.filePath("lock"));

    // Only the death of its owner frees a lock, never its age.
    lock->setStaleLockTime(0);

    // A folder that cannot be written is no better under another number; storing there will say what is wrong.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

} // namespace

Workspace::Workspace()
    : m_root(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/workspaces")
    , m_shelf(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved")
{
    m_writer.setMaxThreadCount(1);

    for (int number = 1; !m_lock; ++number) {
        m_folder.setPath(m_root.filePath(QString::number(number)));
        m_lock = lockFolder(m_folder);
    }

    QFile marker(m_folder.filePath(runningMarker));
    m_followsCrash = marker.exists();
    if (marker.open(QIODevice::WriteOnly))
        marker.close();

    for (const QString& name : m_root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name != m_folder.dirName())
            adoptAbandoned(m_root.filePath(name));
    }
}

Workspace::~Workspace()
{
    m_writer.waitForDone();
    m_folder.remove(runningMarker);
}

QString Workspace::draftFile(const QString& tabKey) const
{
    return m_folder.filePath(tabKey + ".draft");
}

void Workspace::storeLater(const QString& tabKey, std::function<Draft()> makeDraft)
{
    // A draft that is overtaken while it waits is not worth making.
    const auto isOvertaken = std::make_shared<std::atomic_bool>(false);
    if (const auto earlier = std::exchange(m_overtaken[tabKey], isOvertaken))
        *earlier = true;

    m_writer.start([this, isOvertaken, file = draftFile(tabKey), makeDraft = std::move(makeDraft)] {
        if (*isOvertaken)
            return;

        if (const auto stored = writeDraft(file, makeDraft()); !stored) {
            const Text text = translate("Workspace", "Autosave does not work, so save your work yourself. %1")
                                  .arg(stored.error().text());
            QMetaObject::invokeMethod(this, [this, text] { emit storingFailed(text); });
        }
    });
}

Result<> Workspace::storeNow(const QString& tabKey, const Draft& draft)
{
    m_writer.waitForDone();
    return writeDraft(draftFile(tabKey), draft);
}

void Workspace::adoptAbandoned(const QDir& folder)
{
    const auto lock = lockFolder(folder);
    if (!lock)
        return;

    for (const QFileInfo& file : folder.entryInfoList({"*.draft"}, QDir::Files)) {
        if (const auto draft = readDraftHeader(file.filePath()); !draft || draft->modified)
            m_adoptedWork |= m_shelf.adopt(file.baseName(), file.filePath());
    }
    QFile::remove(folder.filePath(runningMarker));
}

} // namespace kostka
