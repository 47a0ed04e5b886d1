#pragma once

#include "editors/common/storage/Draft.h"

#include <QDateTime>

#include <vector>

namespace kostka {

/// Drafts that were replaced by other work. They are why New and Open need not ask "are you sure?". Only the user
/// deletes one, unless it is marked Draft::isTrifle. The object holds only a folder's path, so any thread may use it.
class UnsavedWork
{
public:
    static constexpr int mostTrifles = 20;

    struct Entry
    {
        QString file;
        QString kind; ///< the key of a tab, or of a WorkKind
        QDateTime time;
        qint64 size = 0;
        Draft header; ///< blank if it cannot be read
    };

    explicit UnsavedWork(QString folder)
        : m_folder(std::move(folder))
    {}

    Result<> put(const QString& kind, const Draft& draft) const;

    /// Moves a draft file here, whatever state it is in. If that fails, it stays where it is.
    bool adopt(const QString& kind, const QString& file) const;

    /// Newest first.
    std::vector<Entry> entries() const;

    /// Deletes all but the newest trifles, and returns whether there were any to delete.
    bool dropOldTrifles() const;

private:
    QString newFile(const QString& kind) const;

    QString m_folder;
};

} // namespace kostka
