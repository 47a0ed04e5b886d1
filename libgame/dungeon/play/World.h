#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

#include <bitset>
#include <map>
#include <set>

namespace kostka::dungeon {

struct DelayedAction
{
    Action action;
    qint64 dueTick = 0;

    bool operator==(const DelayedAction&) const = default;
};

/// Everything that changes in play. It has its own copy of the adventure, so the author's stays as it was.
struct World
{
    Adventure adventure;
    qsizetype mapIndex = 0;
    Place party;
    bool alive = true;
    bool finished = false;
    qint64 tick = 0;
    Random random;

    std::set<Place> animated;
    std::map<Place, SideFlags> notedFlags; ///< what a moving door's maskable flags will be
    QList<DelayedAction> delayed;          ///< oldest first
    std::set<std::pair<Place, LineId>> spentLines;
    std::bitset<op::gameFlagCount> gameFlags;
    std::map<int, QString> codeLocks; ///< the last characters entered in each

    QList<Text> messages;

    const Map& map() const { return adventure.maps[mapIndex]; }
    bool isOver() const { return !alive || finished; }
};

} // namespace kostka::dungeon
