#include "editors/szewc/SzewcDocument.h"

#include "editors/common/Widgets.h"
#include "libgame/szewc/GameFile.h"

namespace kostka::szewc {

SzewcDocument::SzewcDocument()
    : ValueDocument(Game(Board(), {}, Random(freshSeed())), readGame, writeGame)
{}

Result<> SzewcDocument::play(Edge edge)
{
    Game game = state();
    return game.play(edge).map([&] { commit(game, nextStep()); });
}

void SzewcDocument::setSeats(Seats seats)
{
    Game game = state();
    game.setSeats(seats);
    commit(game, {translate("SzewcTab", "change of players")});
}

void SzewcDocument::restore(const Game& loaded)
{
    Game game(loaded.start(), loaded.seats(), loaded.seed());
    beginHistory(game);
    for (const Move& move : loaded.moves()) {
        game.play(move.edge);
        record(game, nextStep());
    }
}

Step SzewcDocument::nextStep() const
{
    return {translate("SzewcTab", "move %1").arg(state().moves().size() + 1),
            state().seats().of(state().mover()) == Seat::Person ? Author::Person : Author::Computer};
}

} // namespace kostka::szewc
