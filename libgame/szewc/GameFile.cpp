#include "libgame/szewc/GameFile.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {
namespace {

struct StoredGame
{
    QString start;
    Seats seats;
    Random seed;
    QStringList moves;

    static Description<StoredGame> describe()
    {
        return Description<StoredGame>()
            .stored("start", &StoredGame::start, codec::words())
            .stored("seats", &StoredGame::seats, codec::record<Seats>())
            .stored("seed", &StoredGame::seed, codec::random())
            .stored("moves", &StoredGame::moves, codec::list(codec::words(), 0, Shape::mostEdges));
    }
};

Result<Game> replay(const StoredGame& stored)
{
    const auto start = Board::parse(stored.start);
    if (!start)
        return fail(start.error().under("start"));

    Game game(*start, stored.seats, stored.seed);
    for (qsizetype i = 0; i < stored.moves.size(); ++i) {
        const auto played =
            start->shape().parseEdge(stored.moves[i]).and_then([&](Edge edge) { return game.play(edge); });
        if (!played)
            return fail(played.error().under(i).under("moves"));
    }
    return game;
}

} // namespace

QByteArray writeGame(const Game& game)
{
    StoredGame stored{game.start().toString(), game.seats(), game.seed()};
    for (const Move& move : game.moves())
        stored.moves << game.board().shape().edgeName(move.edge);
    return fileFormat.wrap(descriptionOf<StoredGame>().write(stored));
}

Result<Game> readGame(const QByteArray& bytes)
{
    return fileFormat.unwrap(bytes).and_then(codec::record<StoredGame>().read).and_then(replay);
}

} // namespace kostka::szewc
