#pragma once

#include "libgame/combat/Table.h"
#include "libgame/dungeon/table/Expedition.h"

/// A dungeon's monsters on their way to the combat tracker, and the news that comes back.
namespace kostka::dungeon {

/// A kind with the creature's name and hit points, and the most similar of our drawings. It has no stat block.
MonsterKind kindLike(const combat::Creature& creature);

/// The kind that has this stat block, which is added if there is none.
MonsterKindId adoptCreature(Adventure& adventure, const combat::Creature& creature);

/// The stat block that the kind came with, or else one made from its figures. It bears the kind's name and health.
combat::Creature statBlockOf(const Adventure& adventure, MapId map, MonsterKindId id);

/// The dead too. `room` is sorted.
QList<RoomMonster> roomMonstersIn(const Map& map, const std::vector<SectorId>& room);

/// Null if the monster is not in this fight.
const combat::Combatant* combatantOf(const TrackedMonster& engagement, const combat::Encounter& fight);

bool isFighting(const MapProgress& progress, const RoomMonster& roomMonster, const combat::Encounter& fight);

void setDead(const Adventure& adventure, Expedition& expedition, MapId map, const RoomMonster& roomMonster,
             bool isDead);

/// Those that are neither dead nor in the fight.
QList<RoomMonster> monstersToMeet(const Adventure& adventure, const Expedition& expedition, MapId map,
                                  const std::vector<SectorId>& room, const combat::Encounter& fight);

/// Those monsters with the room's notes and treasure, as a command for the tracker.
struct RoomEncounter : combat::AddEncounter
{
    QList<RoomMonster> roomMonsters; ///< in the order in which they join

    /// A kind that names a creature gets the one in `bestiary`, or else a built-in one.
    static RoomEncounter of(const Adventure& adventure, const Expedition& expedition, MapId map,
                            const std::vector<SectorId>& room, const combat::Encounter& fight,
                            const QList<combat::Creature>& bestiary = {});
};

/// Records which combatant each monster became, right after they have joined the fight.
void engage(const Adventure& adventure, Expedition& expedition, MapId map, const RoomEncounter& roomEncounter,
            const combat::Encounter& fight);

/// Monsters that are in the fight are dead or alive as they are there. Those that have left it stay as they were.
void countTheDead(Expedition& expedition, const combat::Encounter& fight);

} // namespace kostka::dungeon
