#pragma once

#include "libgame/dungeon/model/Map.h"

#include <span>

namespace kostka::dungeon {

/// One of the usual puzzles, made of ordinary sides and lines from a few places that the author picks.
struct Recipe
{
    const char* key;
    Text title;
    std::vector<Text> prompts; ///< for each pick; the last one serves for all further picks
    size_t mostPicks = 1;

    /// Builds as much as the picks so far allow, so that the author sees it grow. A refusal may leave a part behind.
    Result<> (*build)(Adventure& adventure, MapId map, std::span<const Place> picks);
};

const std::vector<Recipe>& recipes();

} // namespace kostka::dungeon
