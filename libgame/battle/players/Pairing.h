#pragma once

#include "libgame/battle/Scenario.h"
#include "libgame/battle/players/BattleComputer.h"
#include "libgame/core/Match.h"

#include <functional>

namespace kostka::battle {

using MoveChooser = std::function<Decision(const Position&, Random)>;

/// A player with a `BattleComputer` of its own.
MoveChooser computerPlayer(Level level, const Budget& budget);

/// Two games of one scenario, as the first player sees them.
struct Pairing
{
    GameResult asSoviet = GameResult::Draw;
    GameResult asGerman = GameResult::Draw;
    int adjudicated = 0; ///< games that ended by quiet rounds
};

BattleOutcome playOut(Position position, const MoveChooser& soviet, const MoveChooser& german, Random random);

/// The armies decide most games, so each player gets each army once. The scenario must be valid.
Pairing playPairing(const Scenario& scenario, const MoveChooser& first, const MoveChooser& second, Random random);

} // namespace kostka::battle
