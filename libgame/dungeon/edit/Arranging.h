#pragma once

#include "libgame/dungeon/model/Map.h"

#include <span>

/// Moving and turning sectors. They keep their numbers, so every wire still finds them.
namespace kostka::dungeon {

/// A clockwise turn round a cell, and then a shift.
struct Motion
{
    Cell shift;
    int quarters = 0;
    Cell pivot;

    Cell operator()(Cell cell) const;
};

/// A turn that leaves the sectors about where they are. Four quarter turns bring them back exactly.
Motion turnInPlace(const Map& map, std::span<const SectorId> ids, int quarters);

/// Whether sectors that now stand beside others keep those walls where they go.
enum class SharedWalls { Keep, Open };

/// Links among the sectors, and exits that were led by hand, stay. Those to neighbours that are left behind are cut,
/// and new neighbours link as in drawing. Refuses, with no change, if other sectors are in the way.
Result<> moveSectors(Adventure& adventure, MapId map, std::span<const SectorId> ids, const Motion& motion,
                     SharedWalls sharedWalls = SharedWalls::Keep);

/// Like eraseSectors() for a map, but also clears the lines in other maps that send the party there.
void eraseSectors(Adventure& adventure, MapId map, std::span<const SectorId> ids);

/// The sectors on one layer that can be reached from this one without going through a door.
std::vector<SectorId> roomOf(const Map& map, SectorId id);

/// Whether the exit leads to the sector beside on the plan.
bool isOrdinaryExit(const Map& map, Place place);

} // namespace kostka::dungeon
