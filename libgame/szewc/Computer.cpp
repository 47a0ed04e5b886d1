#include "libgame/szewc/Computer.h"

#include "libgame/szewc/ClassicPlayer.h"

namespace kostka::szewc {

struct Computer::Memory
{};

Computer::Computer() = default;
Computer::~Computer() = default;

Edge Computer::move(const Board& board, Level, int, Random random, const Budget& budget, const std::stop_token& stop)
{
    return classicMove(board, random, budget, stop);
}

std::optional<Solution> Computer::solve(const Board&, const Budget&, const std::stop_token&)
{
    return std::nullopt;
}

std::optional<int> Computer::valueOfMove(const Board&, Edge, const Budget&, const std::stop_token&)
{
    return std::nullopt;
}

} // namespace kostka::szewc
