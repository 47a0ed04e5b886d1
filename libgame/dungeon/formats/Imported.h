#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What came of reading another program's file.
struct Imported
{
    Adventure adventure;
    QList<Text> remarks; ///< what the user should know, such as that placeholders stand in for missing items
};

/// What a format could not hold, a sentence for each kind of thing.
using Losses = QList<Text>;

} // namespace kostka::dungeon
