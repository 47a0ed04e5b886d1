#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Runs the lines of a side's program that wait for the event. `received` is the action that raised it, if one did.
void runProgram(Engine& engine, Place place, Triggers event, ActionCode received = ActionCode::None);

} // namespace kostka::dungeon
