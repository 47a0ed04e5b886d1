#pragma once

#include "libgame/core/Result.h"

namespace kostka {

/// What a tab had open, stored apart from the user's own file.
struct Draft
{
    QString path; ///< of the user's file; empty for untitled work
    bool modified = false;
    QByteArray content;  ///< empty if the file at `path` holds the same
    qint64 fileTime = 0; ///< when that file was last changed, as far as the tab knows; in ms since 1970
};

/// A line of JSON, then the content as it is.
Result<> writeDraft(const QString& file, const Draft& draft);
Result<Draft> readDraft(const QString& file);

/// The draft without its content, which may be large.
Result<Draft> readDraftHeader(const QString& file);

} // namespace kostka
