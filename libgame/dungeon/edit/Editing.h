#pragma once

#include "libgame/dungeon/media/Looks.h"

#include <span>

/// The plain edits of a map, on which those in dungeon/edit build. A refusal leaves the map as it was.
namespace kostka::dungeon {

// Drawing.cpp: sectors and their exits.

/// The pictures that new sectors get.
struct Style
{
    PictureId wall{1};
    PictureId floor{1};
    PictureId ceiling{1};
};

Style styleOf(const Sector& sector);

/// A map with our pictures and no sectors.
Map newMap();

/// One map with one sector, where the party starts.
Adventure blankAdventure();

/// Adds a sector and links it with its neighbours on the plan. If one is there already, returns that.
Result<SectorId> drawSector(Map& map, Cell cell);

/// The same for many, at the cost of one. Returns the sector of each cell.
Result<std::vector<SectorId>> drawSectors(Map& map, std::span<const Cell> cells, Style style = {});

/// Numbers for new sectors, lowest first. The list of sectors grows to hold them.
Result<std::vector<SectorId>> reserveSectors(Map& map, size_t count);

/// Frees sectors, walls up the exits that led to them, and clears every reference to them.
void eraseSectors(Map& map, std::span<const SectorId> ids);

/// Leads one exit anywhere, with no way back. A bare wall opens for it; `nowhere` walls up a bare passage.
void redirectExit(Map& map, Place from, SectorId to);

/// Links a side with the sector that it faces on the plan, as drawing does: if neither has an exit, and both are bare
/// walls or doors.
void joinSides(Map& map, Place one, SectorId beyond);

// Editing.cpp: what sides bear.

/// Puts a closed door, which opens by touch, on both sides of a passage or of a wall between two sectors.
Result<> placeDoor(Map& map, Place place, Look look = Look::Door);

/// The same with a wall that vanishes at a touch.
Result<> placeSecretDoor(Map& map, Place place);

/// Closes a passage from both sides.
void placeWall(Map& map, Place place);

/// Closes a passage, or opens a wall between two sectors.
Result<> toggleWall(Map& map, Place place);

/// Puts a lever on a wall.
Result<> placeLever(Map& map, Place place);

/// Hangs a picture on a wall, as its secondary.
Result<> placeOrnament(Map& map, Place place, PictureId picture);

/// Takes over a side that a form has changed. A newly chosen picture becomes visible, and a door or lever can move.
void replaceSide(Map& map, Place place, Side side);

/// The same for a sector. In both, a mask follows its action.
void replaceSector(Map& map, SectorId id, Sector sector);

/// Whether the side has anything that clearSide() would take away.
bool isFitted(const Side& side);

/// Makes a side a plain wall, or it and the facing one a plain passage, with no fitting, program or wire.
void clearSide(Map& map, Place place);

/// A side and, if it has the way back, the side that faces it.
std::vector<Place> bothSides(const Map& map, Place place);

// Wires.cpp: what sends to what.

void stopOpeningByTouch(Map& map, Place door);

/// Makes one thing work another, and go on working what it worked before. docs/dungeon.md lists senders and receivers.
/// Either end means the sector's floor unless the side bears something. What is worked from elsewhere no longer works
/// by touch.
Result<> wire(Map& map, Place from, Place to);

/// Leads a pit, teleport or stairs to a place, or makes a plate work one thing only.
Result<> wireFloor(Map& map, SectorId from, Place to);

// These take away the actions that are aimed there.
void cutWiresTo(Map& map, Place side);
void cutWiresToFloor(Map& map, SectorId id);

// Lines.cpp: programs and their texts.

/// What a new line on this side most likely waits for: a touch, or on a passage someone going through.
Trigger usualTrigger(const Side& side);

/// Adds a line to a side's program. One that shows a message gets a new, empty text.
LineId addLine(Map& map, Place place, Line line);
LineId addMessage(Map& map, Place place, Triggers triggers, const QString& words);

/// Adds a line for an author to fill in, with the usual trigger. Jumps that led past the end still do.
void addBlankLine(Map& map, Place place, const Multiaction& multiaction);

/// A number that no text of the map has.
TextId freeTextId(const Map& map);

void setText(Map& map, TextId id, const QString& words);

} // namespace kostka::dungeon
