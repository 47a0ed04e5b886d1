#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What a game master needs to run a room, as paragraphs: the author's notes, its traps, what lies there, and the
/// words that its sides show. `room` is sorted.
QList<Text> notesOn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room);

} // namespace kostka::dungeon
