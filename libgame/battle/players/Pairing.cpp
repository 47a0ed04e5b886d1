#include "libgame/battle/players/Pairing.h"

namespace kostka::battle {

MoveChooser computerPlayer(Level level, const Budget& budget)
{
    return [computer = std::make_shared<BattleComputer>(), level, budget](const Position& position, Random random) {
        return computer->decide(position, level, random, budget);
    };
}

BattleOutcome playOut(Position position, const MoveChooser& soviet, const MoveChooser& german, Random random)
{
    while (!position.outcome()) {
        const MoveChooser& player = position.activeStack().side == Faction::Soviet ? soviet : german;
        position = position.after(player(position, Random(random.next())).move);
    }
    return *position.outcome();
}

Pairing playPairing(const Scenario& scenario, const MoveChooser& first, const MoveChooser& second, Random random)
{
    Pairing pairing;
    const auto resultFor = [&](Faction side, const BattleOutcome& outcome) {
        pairing.adjudicated += int(outcome.ending == Ending::QuietRounds);
        return !outcome.winner ? GameResult::Draw : *outcome.winner == side ? GameResult::Win : GameResult::Loss;
    };

    const Position start = scenario.startingPosition();
    pairing.asSoviet = resultFor(Faction::Soviet, playOut(start, first, second, random));
    pairing.asGerman = resultFor(Faction::German, playOut(start, second, first, random));
    return pairing;
}

} // namespace kostka::battle
