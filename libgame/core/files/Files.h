#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>

#include <functional>

namespace kostka {

/// The whole file. Refuses a folder, and anything over the size limit.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: after a failure the old file is still whole.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Tells a content from any other, so that a writer can notice a change that it has not seen.
QByteArray digestOf(const QByteArray& bytes);

/// Empty if there is no file to read.
QByteArray digestOfFile(const QString& path);

/// Calls `write`, which replaces the file. What the file held stays beside it as NAME.BAK, or if that is taken as
/// NAME.BAK2 and so on. Returns the path of that copy, which is empty if nothing was replaced.
Result<QString> replaceWithBackup(const QString& path, const std::function<Result<>()>& write);

/// Reads a file with `parse`, and names the file in any error.
template <class Parse>
auto parseFile(const QString& path, Parse parse)
{
    return readFile(path).and_then(parse).map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace kostka
