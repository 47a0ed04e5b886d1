#pragma once

#include "libgame/dungeon/table/Expedition.h"

/// The migration of version 1 of `.kexpedition`: a list of expeditions into any number of dungeons, each of which knows
/// its maps only by the places of 16 sectors.
namespace kostka::dungeon {

struct LogbookMatch
{
    int index = 0; ///< in the logbook
    Expedition expedition;
};

/// The expedition that fits the dungeon best, in the present form. One whose index is in `claimed` has found a
/// dungeon before, and goes to another only if it fits exactly.
Result<std::optional<LogbookMatch>> findInLogbook(const QJsonObject& logbook, const Adventure& adventure,
                                                  const QList<int>& claimed = {});

} // namespace kostka::dungeon
