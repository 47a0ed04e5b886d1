#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What a multiaction of this program does, as the part of a sentence that follows its triggers: "end the game".
Text clauseOf(const Adventure& adventure, const Map& map, const Program& program, const Multiaction& multiaction);

/// A jump to any other line does nothing.
inline bool hasLine(const Program& program, LineId id)
{
    return id.value >= 0 && id.value < program.size();
}

} // namespace kostka::dungeon
