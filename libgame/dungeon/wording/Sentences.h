#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// "When touched, once: open the north door of sector 12 after 2 s". The line must exist.
/// A long message is shortened in the language of the moment, so ask again after a switch of language.
Text sentenceOf(const Adventure& adventure, const Map& map, const Program& program, LineId id);

/// What a side's own action does: "Opens or closes the east door of sector 9".
Text sentenceOf(const Adventure& adventure, const Map& map, const Action& action);

/// "2 s" for 17 ticks, "0.6 s" for 5.
Text durationOf(int ticks);

} // namespace kostka::dungeon
