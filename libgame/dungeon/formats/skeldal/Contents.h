#pragma once

#include "libgame/dungeon/formats/skeldal/Container.h"
#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// The blocks of what lies in a map's sectors. Reading one replaces that part of a map, which must have its sectors.
namespace kostka::dungeon::skeldal {

Result<> readPrograms(const Block& block, Map& map);
QByteArray writePrograms(const Map& map, LossLog& losses);

Result<> readPiles(const Block& block, Map& map);
QByteArray writePiles(const Map& map, LossLog& losses);

/// Leaves out the blank records.
Result<> readNiches(const Block& block, Map& map);
QByteArray writeNiches(const Map& map, LossLog& losses);

Result<> readMonsters(const Block& block, Map& map);
QByteArray writeMonsters(const Map& map, LossLog& losses);

/// Calls `visit(place, program)` for each side that has a program, in sectors that are not in use too.
void forEachProgram(const Map& map, const std::function<void(Place, const Program&)>& visit);

} // namespace kostka::dungeon::skeldal
