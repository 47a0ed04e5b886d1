#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::test {

/// Six sectors with an ending, and a few devices that are thrown in with no thought of whether they can be got past.
struct RandomPuzzle
{
    dungeon::Adventure adventure;
    bool hasTimer = false;

    static RandomPuzzle make(Random random);
    /// With shops, chests, hooks, scripts and lines that lose the game.
    static RandomPuzzle makeWithStory(Random random);
};

} // namespace kostka::test
