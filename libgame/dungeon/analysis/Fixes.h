#pragma once

#include "libgame/dungeon/analysis/Problems.h"

/// The obvious ways to mend a problem. Each takes a problem and returns it with the fix and its title.
namespace kostka::dungeon::fix {

Problem byStartingAt(Problem problem, SectorId sector);
Problem byWallingUp(Problem problem);

/// The target of the side's action or, if the problem is with a whole sector, that sector's.
Problem byClearingTarget(Problem problem);

/// The items and monsters of a sector that is gone.
Problem byRemovingContents(Problem problem);

// These take it out of the problem's sector.
Problem byRemovingItem(Problem problem, ItemId item);
Problem byRemovingMonster(Problem problem, MonsterKindId kind);

/// No kind of monster carries the item any more.
Problem byRemovingLoot(Problem problem, ItemId item);

Problem byAddingText(Problem problem, TextId text);

/// Lays a key in front of the lock. Its kind is made if there is none.
Problem byAddingKey(Problem problem, int keyNumber);

Problem byRemovingLine(Problem problem);
Problem byUsualTrigger(Problem problem);
Problem byJumpingToEnd(Problem problem);
Problem byDelaying(Problem problem);

} // namespace kostka::dungeon::fix
