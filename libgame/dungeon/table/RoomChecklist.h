#pragma once

#include "libgame/combat/Table.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"

namespace kostka::dungeon {

/// Something in a room that the game master ticks off: a monster that is dead, or a secret that is found.
struct ChecklistEntry
{
    enum class Kind { Monster, SecretDoor, SecretMark };

    Kind kind = Kind::Monster;
    Text title;
    bool isTicked = false;
    bool canChange = true; ///< not while the monster is in the fight, which then decides

    RoomMonster monster;
    qsizetype index = 0; ///< in the doors or the marks of the fight's map

    /// Ticks it, or takes the tick away.
    void toggle(const DungeonLevel& level, combat::Encounter& fight, Expedition& expedition) const;
};

/// The fight has the level's map. `room` is sorted.
QList<ChecklistEntry> checklistOf(const DungeonLevel& level, const Expedition& expedition,
                                  const combat::Encounter& fight, const std::vector<SectorId>& room);

} // namespace kostka::dungeon
