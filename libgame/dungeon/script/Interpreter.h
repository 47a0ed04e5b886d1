#pragma once

#include "libgame/dungeon/script/Compiled.h"
#include "libgame/dungeon/script/Host.h"
#include "libgame/dungeon/script/State.h"

// Each call runs at most limits::scriptSteps steps. A script that needs more is stopped: the error names it and its
// line, what it did so far stays done, and a dialogue is over. The state must stay where it is during a call.

namespace kostka::dungeon::script {

/// Runs a dialogue from its top, until it ends or waits for an answer; then `state.isTalking()`.
Result<> start(const Compiled& dialogue, State& state, DialogueHost& host);

/// What the player may answer now. Empty unless this is the dialogue that waits.
std::vector<Text> answers(const Compiled& dialogue, const State& state);

/// Gives one of answers(), counted from 0, and runs on. Any other number is refused and changes nothing.
Result<> answer(const Compiled& dialogue, int choice, State& state, DialogueHost& host);

/// Runs a spell to its end. It shares the dialogues' variables, and leaves a waiting dialogue alone.
Result<> cast(const Compiled& spell, State& state, SpellHost& host);

} // namespace kostka::dungeon::script
