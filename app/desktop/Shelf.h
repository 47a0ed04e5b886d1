#pragma once

#include "app/desktop/Draft.h"

#include <QDateTime>
#include <QDir>

namespace kostka {

/// Unsaved work that something else took the place of. It is why New and Open need not ask "are you sure?".
class Shelf
{
public:
    static constexpr int mostPerTab = 20;

    struct Entry
    {
        QString file;
        QString tabKey;
        QDateTime time;
    };

    explicit Shelf(const QString& folder)
        : m_folder(folder)
    {}

    /// Returns the file that now holds the draft.
    Result<QString> put(const QString& tabKey, const Draft& draft);

    /// Moves a draft file here, whatever state it is in. If that fails, it stays where it is.
    bool adopt(const QString& tabKey, const QString& file);

    /// Newest first.
    std::vector<Entry> entries() const;

    /// Drops the oldest entries of a tab that has too many.
    void trim(const QString& tabKey);

private:
    QString newFile(const QString& tabKey);

    QDir m_folder;
};

} // namespace kostka
