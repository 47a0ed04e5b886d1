#pragma once

#include "libgame/dungeon/multiactions/Multiaction.h"
#include "libgame/dungeon/script/State.h"

#include <bitset>
#include <set>

/// The search for a way through a dungeon. docs/dungeon-proof.md explains it.
namespace kostka::dungeon::solver {

/// What the conditions that decide anything ask about. The rest of a game's state cannot change how it ends.
struct RelevantState
{
    std::bitset<op::gameFlagCount> flags;
    std::set<ItemId> items;
    std::set<int> keyNumbers;
    std::set<std::pair<int, QString>> codes; ///< each with its lock
    std::set<QString> variables;
    std::set<script::Mark> marks;
    std::set<ScriptId> spells;
    std::set<GameEvent> events; ///< that a hook follows or suppresses
    bool money = false;
    bool exactMoney = false; ///< a script asks about it, so that having less may help
    bool party = false;      ///< who is in it
    bool monsters = false;   ///< whether any lives
    bool weights = false;    ///< the party starts with too few things to put one on every plate
    bool luck = false;
    bool lastAction = false; ///< a line asks for it when none has just arrived, so that every action counts

    bool operator==(const RelevantState&) const = default;
};

} // namespace kostka::dungeon::solver
