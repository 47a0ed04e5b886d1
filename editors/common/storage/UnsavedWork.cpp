#include "editors/common/storage/UnsavedWork.h"

#include <QDir>

namespace kostka {

Result<> UnsavedWork::put(const QString& kind, const Draft& draft) const
{
    return writeDraft(newFile(kind), draft);
}

bool UnsavedWork::adopt(const QString& kind, const QString& file) const
{
    return QDir().mkpath(m_folder) && QFile::rename(file, newFile(kind));
}

std::vector<UnsavedWork::Entry> UnsavedWork::entries() const
{
    std::vector<Entry> found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.draft"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.baseName();
        found.push_back({file.filePath(), name.section(u'-', 1),
                         QDateTime::fromMSecsSinceEpoch(name.section(u'-', 0, 0).toLongLong()), file.size(),
                         readDraftHeader(file.filePath()).value_or(Draft())});
    }
    return found;
}

bool UnsavedWork::dropOldTrifles() const
{
    int trifles = 0;
    for (const Entry& entry : entries()) {
        if (entry.header.isTrifle && ++trifles > mostTrifles)
            QFile::remove(entry.file);
    }
    return trifles > mostTrifles;
}

QString UnsavedWork::newFile(const QString& kind) const
{
    for (qint64 time = QDateTime::currentMSecsSinceEpoch();; ++time) {
        if (const QString file = QString("%1/%2-%3.draft").arg(m_folder, QString::number(time), kind);
            !QFile::exists(file))
            return file;
    }
}

} // namespace kostka
