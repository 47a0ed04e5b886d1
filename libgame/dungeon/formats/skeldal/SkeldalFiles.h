#pragma once

#include "libgame/dungeon/formats/Imported.h"

#include <optional>

/// The files of Gates of Skeldal. Records that have not been edited are written as they were read, byte for byte.
namespace kostka::dungeon {

/// One map and the files that go with it.
struct SkeldalFiles
{
    QString name;                      ///< of the map's file, without a folder
    QByteArray map;                    ///< the .MAP
    std::optional<QByteArray> text;    ///< its .TXT
    std::optional<QByteArray> items;   ///< ITEMS.DAT
    std::optional<QByteArray> enemies; ///< ENEMY.DAT

    bool operator==(const SkeldalFiles&) const = default;
};

bool isSkeldalMap(const QByteArray& bytes);

/// Fails on a damaged map, naming the block and the offset. The other files may be absent or damaged:
/// a remark says so, and placeholders stand in for the items and monsters.
Result<Imported> readSkeldal(const SkeldalFiles& files, const QByteArray& encoding = {});

/// Reads a .MAP, and from its folder its .TXT or .ENC, ITEMS.DAT and ENEMY.DAT, in any letter case.
/// `encoding` is that of the texts, if the user chose one.
Result<Imported> importSkeldal(const QString& path, const QByteArray& encoding = {});

/// Writes the first map to `path` and everything else beside it, keeping what that replaces as .BAK or .BAK2.
/// An ITEMS.DAT or ENEMY.DAT that holds more than the adventure does is left as it is.
Result<Losses> exportSkeldal(const Adventure& original, const QString& path);

} // namespace kostka::dungeon
