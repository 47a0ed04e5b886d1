#pragma once

#include "libgame/dungeon/content/Site.h"

/// The three maps of our adventure. docs/dungeon-adventure.md tells its story.
namespace kostka::dungeon::content {

// Each draws and furnishes its map, and returns the layers that have a way to another map.

struct Abbey
{
    Site ground;
    Site cellars;
};

Abbey buildAbbey(Adventure& adventure, MapId map);
Site buildCrypt(Adventure& adventure, MapId map);
Site buildTower(Adventure& adventure, MapId map);

} // namespace kostka::dungeon::content
