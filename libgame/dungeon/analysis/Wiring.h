#pragma once

#include "libgame/dungeon/model/Map.h"

// What the checker and the solver both need to know of actions, doors and stairs.
namespace kostka::dungeon {

inline constexpr Triggers framesOfDoor = Trigger::AnyFrame | Trigger::OddFrame | Trigger::Opened | Trigger::Closed;

std::vector<Trigger> eachOf(Triggers triggers);

inline bool isLogicGate(ActionCode code)
{
    return code == ActionCode::OldLogicGate || code == ActionCode::LogicGate || code == ActionCode::LatchingGate;
}

/// Until the side's animations come to rest or turn round. One that never rests does not count.
int framesLeft(const Map& map, Place place);

/// Whether it has yet to come to rest. One that never does is not moving in this sense.
bool isMoving(const Map& map, Place place);

/// Whether it runs back and forth by itself for ever, as it does under the simplified rules.
bool swings(const Map& map, Place place);

/// Of a side with a chest: whether any touch opens it.
bool isUnlockedChest(const Map& map, Place place);

/// Where a step through the side puts the party, before pits and teleports do their work.
std::optional<SectorId> landingBeyond(const Map& map, Place side);

} // namespace kostka::dungeon
