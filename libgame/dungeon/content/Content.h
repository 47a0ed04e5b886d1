#pragma once

#include "libgame/dungeon/model/Map.h"

/// The dungeons that come with Kostka. Their words are stored in English, and translated when they are shown.
namespace kostka::dungeon {

/// "The Dawn Bell": three maps with a story. Only its fights depend on chance.
Adventure ownAdventure();

/// A few sectors that show one mechanism. The first message says what to try, and a note how it is made.
struct Example
{
    const char* key;
    Text title;
    Adventure (*make)();
};

const std::vector<Example>& examples();

} // namespace kostka::dungeon
