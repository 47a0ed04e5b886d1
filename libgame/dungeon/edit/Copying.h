#pragma once

#include "libgame/dungeon/edit/Arranging.h"

/// Copy and paste, also between maps and adventures. Texts are copied; pictures, kinds of item and monster, scripts,
/// shops, books, quests, translations and the author's files are added where they are missing.
/// A refusal leaves the adventure as it was.
namespace kostka::dungeon {

/// Whether a copy goes into the map that it came from, where wires to things outside it still mean something.
enum class PasteTarget { SameMap, Elsewhere };

/// Sectors as they were when they were copied. Holding the whole adventure costs nothing, as it is shared.
struct CopiedSectors
{
    Adventure source;
    MapId map;
    std::vector<SectorId> sectors;
};

/// Adds the sectors where `motion` puts them, with all that lies in them. Their links and wires to each other lead to
/// the copies. Returns the new sectors, in the order of the old.
Result<std::vector<SectorId>> pasteSectors(Adventure& adventure, MapId map, const CopiedSectors& copied,
                                           const Motion& motion, PasteTarget pasteTarget);

/// A side's program as it was when it was copied.
struct CopiedProgram
{
    Adventure source;
    MapId map;
    Place side;
};

/// Adds the lines to the program of each side. Those that aimed at their own side aim at the new one.
void pasteProgram(Adventure& adventure, MapId map, std::span<const Place> sides, const CopiedProgram& copied,
                  PasteTarget pasteTarget);

/// Adds the maps of another adventure, and returns the first of them.
MapId addMaps(Adventure& adventure, const Adventure& other);

} // namespace kostka::dungeon
