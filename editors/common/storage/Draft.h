#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>

namespace kostka {

/// A piece of work as Kostka keeps it, apart from any file of the user's.
struct Draft
{
    QString path;          ///< of the user's file; empty for untitled work
    bool modified = false; ///< it holds work that no file of the user's has
    QByteArray content;    ///< empty if the file at `path` holds the same
    QByteArray fileDigest; ///< of that file, as it was last opened or saved

    QString summary;       ///< what it holds, in the language in which it was stored
    int changes = 0;       ///< the number of edits since it was opened or saved
    bool isTrifle = false; ///< minor work, of which Unsaved Work keeps only the newest

    QString stamp; ///< new for each write, so that another program's write is noticed
};

/// A line of JSON, then the content as it is.
Result<> writeDraft(const QString& file, const Draft& draft);

Result<Draft> readDraft(const QString& file);

/// The draft without its content, which may be large.
Result<Draft> readDraftHeader(const QString& file);

} // namespace kostka
