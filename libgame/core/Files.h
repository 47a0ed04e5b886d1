#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>

namespace kostka {

/// The whole file. Refuses a folder, and anything over the size limit.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: after a failure the old file is still whole.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Reads a file with `parse`, and names the file in any error.
template <class Parse>
auto parseFile(const QString& path, Parse parse)
{
    return readFile(path).and_then(parse).map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace kostka
