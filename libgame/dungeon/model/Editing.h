#pragma once

#include "libgame/dungeon/model/Looks.h"

/// What the editor's tools do to a map. A refusal leaves the map as it was.
namespace kostka::dungeon {

/// One map with one sector, where the party starts.
Adventure blankAdventure();

/// Adds a sector and links it with its neighbours on the plan. If one is there already, returns that.
Result<SectorId> drawSector(Map& map, Cell cell);

/// Frees a sector, walls up the exits that led to it, and clears every reference to it.
void eraseSector(Map& map, SectorId id);

/// Puts a closed door, which opens by touch, on both sides of a passage.
Result<> placeDoor(Map& map, Place place, Look look = Look::Door);

/// Puts a lever on a wall.
Result<> placeLever(Map& map, Place place);

/// Takes over a side that a form has changed. A newly chosen picture becomes visible, and a door or lever can move.
void replaceSide(Map& map, Place place, Side side);

/// Whether the side has anything that clearSide() would take away.
bool isFitted(const Side& side);

/// Makes a side a plain wall, or it and the facing one a plain passage, with no fitting, program or wire.
void clearSide(Map& map, Place place);

/// Makes one side send an action to another: a door opens and closes, a wall hides and shows.
/// A door that is worked from elsewhere no longer opens by touch. In a plate, pit or teleport, the wire starts
/// on the floor unless the side bears something.
Result<> wire(Map& map, Place from, Place to);

/// What a new line on this side most likely waits for: a touch, or on a passage someone going through.
Trigger usualTrigger(const Side& side);

/// Adds a line to a side's program. One that shows a message gets a new, empty text.
LineId addLine(Map& map, Place place, Line line);

void setText(Map& map, TextId id, const QString& words);

} // namespace kostka::dungeon
