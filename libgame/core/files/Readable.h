#pragma once

#include "libgame/core/Result.h"

namespace kostka {

/// Refuses a file that is larger than so many MiB.
Result<> checkFileSize(qint64 bytes, qint64 mostMebibytes);

/// Refuses a typed or piped line of so many characters, if they are too many.
Result<> checkLineLength(qsizetype length);

/// What ifReadable() makes of a reader's refusal.
Error unreadableOnceSaved(const Error& refusal);

/// Refuses what readFile() would.
Result<> checkFileSize(const QByteArray& bytes);

/// The bytes, unless Kostka would refuse to open them with `read`. Whatever is saved goes through this first.
template <class Read>
Result<QByteArray> ifReadable(const QByteArray& bytes, const Read& read)
{
    return checkFileSize(bytes)
        .and_then([&] { return read(bytes).map([&](const auto&...) { return bytes; }); })
        .map_error(unreadableOnceSaved);
}

} // namespace kostka
