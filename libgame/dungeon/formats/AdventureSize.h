#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// About how many bytes either adventure holds that the other does not share.
qint64 memoryOfChange(const Adventure& before, const Adventure& after);

/// Keeps an adventure that is being edited small enough to be saved and opened again, also inside a saved game.
/// A small edit costs next to nothing: the file is made and measured only now and then, and only if it is large.
class SizeGuard
{
public:
    /// Refuses an edit that adds to an adventure which is too near a limit. Taking away is always allowed.
    Result<> admit(const Adventure& before, const Adventure& after);

private:
    qint64 m_unmeasuredGrowth = 0;
};

} // namespace kostka::dungeon
