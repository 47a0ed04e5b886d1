#include "libgame/dungeon/formats/skeldal/Folder.h"

#include "libgame/core/files/Files.h"

namespace kostka::dungeon::skeldal {

Folder::Folder(const QString& path)
    : m_folder(path)
    , m_names(m_folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::Name))
{}

Result<QByteArray> Folder::read(const QString& name) const
{
    return pathOf(name).and_then(readFile);
}

Result<QString> Folder::write(const QString& name, const QByteArray& bytes) const
{
    return pathOf(name)
        .and_then([&](const QString& path) { return replaceWithBackup(path, [&] { return writeFile(path, bytes); }); })
        .map([](const QString& copy) { return QFileInfo(copy).fileName(); });
}

Result<QString> Folder::pathOf(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_names, [&](const QString& each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    if (found == m_names.end())
        return m_folder.filePath(name);

    const QFileInfo file(m_folder, m_names.contains(name) ? name : *found);
    if (!file.isFile() || file.canonicalPath() != m_folder.canonicalPath())
        return fail(Error{translate("Dungeon", "This is not an ordinary file in the map's own folder.")}.inFile(
            file.filePath()));
    return file.filePath();
}

} // namespace kostka::dungeon::skeldal
