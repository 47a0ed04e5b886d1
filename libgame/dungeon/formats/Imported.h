#pragma once

#include "libgame/core/files/TextDecoding.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What came of reading another program's file.
struct Imported
{
    Adventure adventure;
    QList<Text> remarks; ///< what the user should know, such as that placeholders stand in for missing items

    /// What the texts were read in, if that is a guess. The user must get to see it.
    DetectedEncoding encoding;
};

/// What a format could not hold, a sentence for each kind of thing.
using Losses = QList<Text>;

} // namespace kostka::dungeon
