#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// A whole .MAP. The map's texts are not in it.
namespace kostka::dungeon::skeldal {

Result<Map> readMapFile(const QByteArray& bytes);
QByteArray writeMapFile(const Map& map, LossLog& losses);

} // namespace kostka::dungeon::skeldal
