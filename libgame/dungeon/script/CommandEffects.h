#pragma once

#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/script/Compiled.h"

namespace kostka::dungeon::script {

/// `popped` is the number on top of the stack, if that is known.
GameEffects effectsOf(const Compiled& script, const Instruction& instruction, std::optional<int> popped = {});

/// Those of all its instructions, in order.
GameEffects effectsOf(const Compiled& script);

} // namespace kostka::dungeon::script
