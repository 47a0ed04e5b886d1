#pragma once

#include "libgame/dungeon/table/Expedition.h"

/// Moving the party and showing it things. The game master rules on locks and traps, so no program runs.
namespace kostka::dungeon {

/// The party stands at the start, and has looked around.
Expedition newExpedition(const Adventure& adventure);

/// Empty if its sector has been erased.
std::optional<Location> whereIsParty(const Adventure& adventure, const Expedition& expedition);

/// Puts the party in a sector that is in use, where it looks around. It sees nothing on the way.
void putParty(const Adventure& adventure, Expedition& expedition, const Location& to);

/// The same, but where there is a way with no door, the party takes it and looks around at each step.
void walkParty(const Adventure& adventure, Expedition& expedition, const Location& to);

/// One step, also through a door or a secret door that is revealed.
Result<> stepParty(const Adventure& adventure, Expedition& expedition, Direction direction);

void setSeen(const Adventure& adventure, Expedition& expedition, MapId map, const std::vector<SectorId>& sectors,
             bool isSeen);

/// A secret door is revealed from both sides.
void setRevealed(const Adventure& adventure, Expedition& expedition, MapId map, Place secret, bool isRevealed);

} // namespace kostka::dungeon
