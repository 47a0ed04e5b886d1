#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/script/State.h"

#include <bitset>
#include <functional>
#include <map>
#include <set>

namespace kostka::dungeon::analysis {

/// What locks and conditions will find.
struct PartyFacts
{
    std::bitset<op::gameFlagCount> flags;
    std::bitset<op::gameFlagCount> knownFlags; ///< any other may have either value
    QList<ItemId> belongings;
    std::function<bool(ItemId)> isTracked; ///< the party may have any other item
    std::map<int, QString> codeLocks;
    script::State scriptState;
    bool hasFinished = false;
    std::optional<int> money; ///< if empty, the party can pay any price
    QList<ScriptId> waitingScripts;
    std::optional<ShopId> openShop;
};

struct MonsterFacts
{
    SectorId sector;
    ScriptId dialogue;
    bool mayComeOver = false; ///< it may walk to the party, so the party need not reach it
    bool isOnErrand = false;
    QList<ItemId> carried;
    qint64 money = 0;
    ScriptId deathScript;
};

/// The state of a map in play that its Map record does not hold.
struct MapFacts
{
    std::vector<Place> sides; ///< at least those that matter and have a program
    std::vector<MonsterFacts> monsters;
    std::vector<Action> delayed;
    std::vector<Place> hooked;  ///< sides whose programs wait for a game event
    std::vector<Place> opening; ///< doors that will let the party through when they come to rest
    std::vector<ItemId> flying;
    std::set<std::pair<Place, LineId>> spentLines;
};

/// Where OptimisticReach starts from, and what it takes for granted. What this refers to must outlive it.
struct ReachPremises
{
    const Adventure& adventure;
    const script::CompiledScripts& scripts;
    Location start;
    std::function<MapFacts(MapId)> factsOf;
    std::function<std::optional<MapId>(const QString&)> mapCalled;

    /// Without them every lock opens, and every condition may go either way.
    std::optional<PartyFacts> party;

    bool crossesPits = false;
    bool crossesLava = true;

    /// To save time, the action and the program of a side that does not matter are not followed.
    std::function<bool(MapId, Place)> matters = [](MapId, Place) { return true; };

    std::function<bool(MapId, Place)> isTakenAsOpen = [](MapId, Place) { return false; };

    /// The plates on which something that is thrown through a side may land.
    std::function<std::vector<SectorId>(MapId, Place)> platesBeyond = [](MapId, Place) {
        return std::vector<SectorId>();
    };
};

} // namespace kostka::dungeon::analysis
