#pragma once

#include "libgame/battle/players/ClassicPlayer.h"
#include "libgame/core/Seats.h"

#include <memory>

namespace kostka::battle {

/// The computer player. What it has learnt in one search speeds up the next, so keep it for a battle.
/// It serves one caller at a time, and takes its memory at the first search.
class BattleComputer
{
public:
    BattleComputer();
    ~BattleComputer();

    /// The battle must not be over. The move is legal however small the budget, and after a stop.
    /// A budget with no limit is taken as a second. On one thread, a budget of nodes makes a battle repeatable.
    Decision decide(const Position& position, Level level, Random random, const Budget& budget,
                    const std::stop_token& stop = {});

private:
    struct SearchMemory;
    std::unique_ptr<SearchMemory> m_memory;
};

} // namespace kostka::battle
