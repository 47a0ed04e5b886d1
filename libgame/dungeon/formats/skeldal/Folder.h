#pragma once

#include "libgame/core/Result.h"

#include <QDir>

namespace kostka::dungeon::skeldal {

/// The folder that a map lies in. As in DOS, letter case does not count in its names. No link leads out of it.
class Folder
{
public:
    explicit Folder(const QString& path);

    /// Whether it had such an entry when this was made.
    bool has(const QString& name) const { return m_names.contains(name, Qt::CaseInsensitive); }

    Result<QByteArray> read(const QString& name) const;

    /// A file that is there already keeps its spelling, and its content stays in a copy, whose name is returned.
    Result<QString> write(const QString& name, const QByteArray& bytes) const;

private:
    Result<QString> pathOf(const QString& name) const;

    QDir m_folder;
    QStringList m_names;
};

} // namespace kostka::dungeon::skeldal
