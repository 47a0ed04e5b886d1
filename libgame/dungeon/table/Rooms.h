#pragma once

#include "libgame/dungeon/model/Map.h"

/// A map as people at a table think of it: rooms, corridors, and what parts them.
namespace kostka::dungeon {

enum class Partition {
    None,
    Door,
    Gate,
    Window,
    Wall,
    Secret, ///< it looks like a wall and has a way behind it: a secret door, an illusion, or a wall that a lever
            ///< removes
};

/// As it is from this side. What the other side bears makes no difference.
Partition partitionAt(const Map& map, Place place);

/// What a floor looks like: plates, pits and teleports are plain, a deadly pillar is a pillar, and a whirlpool water.
SectorType seemingType(SectorType type);

/// Whether the sector is part of an open block of two by two squares.
bool isChamber(const Map& map, SectorId id);

/// A numbered room is the joined sectors that have its number. Elsewhere:
/// A chamber is floor at least two squares wide, and ends at a door or where it narrows. Anything else is a corridor,
/// whose room is the stretch around the sector. In the order of their numbers.
std::vector<SectorId> roomAround(const Map& map, SectorId id);

/// The same, of those sectors that are still free, by SectorId. They are then no longer free.
std::vector<SectorId> takeRoomAround(const Map& map, SectorId id, std::vector<bool>& isFree);

std::vector<Place> secretsIn(const Map& map, const std::vector<SectorId>& room);

/// The sector that a line sends the party to, if it does.
std::optional<Location> destinationOf(const Adventure& adventure, MapId map, const Line& line);

/// Where a sector's stairs, pit or teleport lead, or a line on one of its sides sends the party.
std::optional<Location> wayOnFrom(const Adventure& adventure, MapId map, SectorId id);

} // namespace kostka::dungeon
