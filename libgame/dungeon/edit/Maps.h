#pragma once

#include "libgame/dungeon/model/Map.h"

/// The maps of an adventure, and the ways between them. A refusal leaves the adventure as it was.
namespace kostka::dungeon {

/// Its name, or else its file, or else its number.
Text titleOf(const Adventure& adventure, MapId map);

/// Adds a map with one sector. Every map then has a file name, so that lines can lead to it.
MapId addMap(Adventure& adventure);

Result<> removeMap(Adventure& adventure, MapId map);

/// Joins a side of one map with a side of another, both ways. A bare wall becomes a door that leads there at a touch
/// or a step. A passage leads there whoever walks through.
Result<> linkMaps(Adventure& adventure, MapId one, Place inOne, MapId other, Place inOther);

/// Adds a map, and links the side with its only sector.
Result<MapId> linkToNewMap(Adventure& adventure, MapId from, Place side);

/// Whether someone who comes from another map could stand before the side.
Result<> checkEndOfLink(const Map& map, Place side);

/// Play then begins in it.
void makeFirstMap(Adventure& adventure, MapId map);

/// A name that suits Skeldal, and that no map has.
QString freeMapFile(const Adventure& adventure);

/// Lines that led to the map go on leading there.
void renameMapFile(Adventure& adventure, MapId map, const QString& file);

/// Takes over a map that a form has changed.
Result<> replaceMap(Adventure& adventure, MapId id, const Map& map);

} // namespace kostka::dungeon
