#include "libgame/battle/Computer.h"

namespace kostka::battle {

struct Computer::Memory
{};

Computer::Computer() = default;
Computer::~Computer() = default;

Decision Computer::decide(const Position& position, Level level, Random random, const Budget& budget,
                          const std::stop_token& stop)
{
    if (level >= Level::Classic)
        return classicMove(position, random, budget, stop);

    const std::vector<Move> moves = classicCandidates(position);
    return {level == Level::Easy ? moves[random.below(int(moves.size()))] : moves.front()};
}

} // namespace kostka::battle
