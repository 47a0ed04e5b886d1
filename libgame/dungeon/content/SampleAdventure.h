#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// A small dungeon that shows a door, a lever, a timed gate and an ending.
Adventure sampleAdventure();

} // namespace kostka::dungeon
