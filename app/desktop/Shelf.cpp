#include "app/desktop/Shelf.h"

namespace kostka {

Result<QString> Shelf::put(const QString& tabKey, const Draft& draft)
{
    const QString file = newFile(tabKey);
    return writeDraft(file, draft).map([&] { return file; });
}

bool Shelf::adopt(const QString& tabKey, const QString& file)
{
    return QFile::rename(file, newFile(tabKey));
}

std::vector<Shelf::Entry> Shelf::entries() const
{
    std::vector<Entry> found;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.draft"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.baseName();
        found.push_back({file.filePath(), name.section(u'-', 1),
                         QDateTime::fromMSecsSinceEpoch(name.section(u'-', 0, 0).toLongLong())});
    }
    return found;
}

void Shelf::trim(const QString& tabKey)
{
    int seen = 0;
    for (const Entry& entry : entries()) {
        if (entry.tabKey == tabKey && ++seen > mostPerTab)
            QFile::remove(entry.file);
    }
}

QString Shelf::newFile(const QString& tabKey)
{
    m_folder.mkpath(".");
    for (qint64 time = QDateTime::currentMSecsSinceEpoch();; ++time) {
        if (const QString name = QString("%1-%2.draft").arg(time).arg(tabKey); !m_folder.exists(name))
            return m_folder.filePath(name);
    }
}

} // namespace kostka
