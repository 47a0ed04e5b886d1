#include "editors/szewc/SzewcDocument.h"

#include "libgame/szewc/GameFile.h"

namespace kostka::szewc {
namespace {

/// With no person's move to go back to, the computers' moves are undone one by one.
Step stepOfNextMove(const Game& game)
{
    const bool isAnswer = game.seats().isComputer(game.mover()) && game.seats().hasPerson();
    return {translate("SzewcTab", "move %1").arg(game.moves().size() + 1),
            isAnswer ? Author::Computer : Author::Person};
}

} // namespace

SzewcDocument::SzewcDocument(const Game& first)
    : ValueDocument(first, readGame, writeGame)
{}

Result<> SzewcDocument::play(Game game, Edge edge, std::chrono::milliseconds thinking)
{
    const Step step = stepOfNextMove(game);
    return game.play(edge, thinking).map([&] { commit(game, step); });
}

void SzewcDocument::restore(const Game& loaded)
{
    Game game = loaded.after(0);
    beginHistory(game);
    for (const DrawnEdge& move : loaded.moves()) {
        const Step step = stepOfNextMove(game);
        game.play(move.edge, move.thinking);
        record(game, step);
    }
}

} // namespace kostka::szewc
