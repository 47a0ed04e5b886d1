#include "libgame/szewc/ThinkingTime.h"

#include "libgame/core/Codecs.h"
#include "libgame/szewc/ClassicPlayer.h"
#include "libgame/szewc/Corridors.h"

#include <QElapsedTimer>

namespace kostka::szewc {
namespace {

/// About how many more moves of one player need thought.
int hardMovesLeft(const Board& board)
{
    // About half of the neutral edges get drawn, and half of those by the opponent.
    constexpr int neutralEdgesPerMove = 4;
    constexpr int inTheEndgame = 4;
    return int(neutralEdges(board).size()) / neutralEdgesPerMove + inTheEndgame;
}

} // namespace

std::chrono::milliseconds ThinkingTime::leftTo(Player player, const Game& game) const
{
    return std::max(std::chrono::milliseconds(gameMilliseconds) - game.thinkingOf(player), {});
}

std::chrono::milliseconds ThinkingTime::allowance(const Game& game) const
{
    constexpr std::chrono::milliseconds moveReserve{30};
    constexpr std::chrono::milliseconds gameReserve{200};

    if (limit == Limit::EachMove)
        return std::max(std::chrono::milliseconds(moveMilliseconds) - moveReserve, {});
    return std::max(leftTo(game.mover(), game) - gameReserve, {}) / hardMovesLeft(game.board());
}

Description<ThinkingTime> ThinkingTime::describe()
{
    constexpr int hour = 3'600'000;

    return Description<ThinkingTime>()
        .field("limit", translate("Szewc", "Limit"), &ThinkingTime::limit,
               codec::choice<Limit>({{Limit::EachMove, "move", translate("Szewc", "For each move")},
                                     {Limit::WholeGame, "game", translate("Szewc", "For the whole game")}}))
        .field("moveMilliseconds", translate("Szewc", "Seconds"), &ThinkingTime::moveMilliseconds,
               codec::number(100, hour))
        .field("gameMilliseconds", translate("Szewc", "Seconds"), &ThinkingTime::gameMilliseconds,
               codec::number(1000, hour));
}

DrawnEdge timedMove(SzewcComputer& computer, const Game& game, const ThinkingTime& time, int threads,
                    const std::stop_token& stop)
{
    QElapsedTimer timer;
    timer.start();

    const Player mover = game.mover();
    const Random random = randomOfMove(game.seed(), game.moves().size());
    const Budget budget{.time = time.allowance(game), .threads = threads};

    // Out of time, the first move that the classic player thinks of is sensible and costs no search.
    const Edge edge = budget.time->count() == 0
                          ? classicMove(game.board(), random, {.nodes = 1})
                          : computer.move(game.board(), game.seats().of(mover).value_or(Level::Classic),
                                          game.leadOf(mover), random, budget, stop);
    return {edge, mover, std::chrono::milliseconds(timer.elapsed())};
}

} // namespace kostka::szewc
