#pragma once

#include "libgame/dungeon/generate/DungeonDraft.h"

/// The stages of filling a dungeon, in their order. What the game needs comes first, while the rooms have walls left.
namespace kostka::dungeon::generation {

/// The way out, which the boss guards.
struct DungeonExit
{
    Place door;
    ItemId key;
};

/// The start, doors, locks with their keys, gates with their levers and plates, pits, teleports and the exit.
DungeonExit addMechanisms(DungeonDraft& draft);

/// Shops, chests, traps, furniture and what lies on it.
void addFurnishings(DungeonDraft& draft);

/// Groups of monsters, and the boss with the key to the exit.
void addEncounters(DungeonDraft& draft, const DungeonExit& exit);

} // namespace kostka::dungeon::generation
