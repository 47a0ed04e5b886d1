#pragma once

#include "libgame/dungeon/formats/Imported.h"

namespace kostka::dungeon {

/// Another program's kind of dungeon that can be read.
struct ForeignFormat
{
    Text title;
    QString patterns; ///< such as "*.json"
    bool (*recognises)(const QByteArray& bytes);

    /// The path leads to the files that go with this one. The encoding is empty unless the user chose one.
    Result<Imported> (*read)(const QByteArray& bytes, const QString& path, const QByteArray& encoding);
};

const std::vector<ForeignFormat>& foreignFormats();

/// Reads a dungeon in any format, which it knows by the content. An error names the file.
/// Unless an encoding is given, that of its texts is detected.
Result<Imported> openDungeon(const QString& path, const QByteArray& encoding = {});

} // namespace kostka::dungeon
