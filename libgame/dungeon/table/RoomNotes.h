#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What a game master needs to run a room, as paragraphs: the author's notes, its traps, what lies there, and the
/// words that its sides show. `room` is sorted.
QList<Text> notesOn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room);

/// Whether those notes speak of the sector by its number.
bool isNamedInNotes(const Adventure& adventure, const Map& map, SectorId id);

/// "Room 3".
Text titleOfRoom(int number);

/// The doors of a numbered room that take a square of their own and have a note, by the sides that lead to them.
std::vector<Place> notedDoorsOf(const Map& map, const std::vector<SectorId>& room);

/// The author's notes in the room, and then those on such doors.
QList<Text> authorsNotesOn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room);

/// The treasure that the room has in words, a text for each sector that has some.
QList<Text> writtenTreasureIn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room);

/// The names of the items that lie there. `room` is sorted.
QList<Text> itemsIn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room);

} // namespace kostka::dungeon
