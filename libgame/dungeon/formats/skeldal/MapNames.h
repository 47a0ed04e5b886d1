#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"

namespace kostka::dungeon::skeldal {

/// The adventure's maps, with a Map::file that each can be written to in one folder: the first has `firstName`, and
/// the others DOS names that differ from it and from each other. The ways between the maps follow the new names.
QList<Map> mapsUnderFileNames(const Adventure& adventure, const QString& firstName, LossLog& losses);

} // namespace kostka::dungeon::skeldal
