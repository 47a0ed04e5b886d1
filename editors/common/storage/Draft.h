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

    QString summary;       ///< what it holds, in the language of the day
    int changes = 0;       ///< that went into it since it was opened or saved
    bool isTrifle = false; ///< Unsaved Work may drop it in favour of later trifles

    QString stamp; ///< differs for each writing, so that a writer notices another's
};

/// A line of JSON, then the content as it is.
Result<> writeDraft(const QString& file, const Draft& draft);

Result<Draft> readDraft(const QString& file);

/// The draft without its content, which may be large.
Result<Draft> readDraftHeader(const QString& file);

} // namespace kostka
