#include "libgame/szewc/GameFile.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"
#include "libgame/core/files/TextDecoding.h"
#include "libgame/szewc/BoardFiles.h"

namespace kostka::szewc {
namespace {

struct StoredGame
{
    QString start;
    SzewcSeats seats;
    Random seed;
    QStringList moves;
    QList<int> thinking; ///< milliseconds for each move, up to the last one that took any

    static Description<StoredGame> describe()
    {
        return Description<StoredGame>()
            .stored("start", &StoredGame::start, codec::words())
            .stored("seats", &StoredGame::seats, codec::record<SzewcSeats>())
            .stored("seed", &StoredGame::seed, codec::random())
            .stored("moves", &StoredGame::moves, codec::list(codec::words(), 0, Shape::mostEdges))
            .stored("thinking", &StoredGame::thinking, codec::list(codec::number(0, INT_MAX), 0, Shape::mostEdges));
    }
};

Result<Game> replay(const StoredGame& stored)
{
    const auto start = Board::parse(stored.start);
    if (!start)
        return fail(start.error().under("start"));

    if (stored.thinking.size() > stored.moves.size())
        return fail(Error{translate("Szewc", "There are more thinking times than moves.")}.under("thinking"));

    Game game(*start, stored.seats, stored.seed);
    for (qsizetype i = 0; i < stored.moves.size(); ++i) {
        const std::chrono::milliseconds thinking(stored.thinking.value(i));
        const auto played =
            start->shape().parseEdge(stored.moves[i]).and_then([&](Edge edge) { return game.play(edge, thinking); });
        if (!played)
            return fail(played.error().under(i).under("moves"));
    }
    return game;
}

} // namespace

QByteArray writeGame(const Game& game)
{
    StoredGame stored{game.start().toString(), game.seats(), game.seed()};
    for (const DrawnEdge& move : game.moves()) {
        if (move.thinking.count() > 0) {
            stored.thinking.resize(stored.moves.size(), 0);
            stored.thinking << int(move.thinking.count());
        }
        stored.moves << game.board().shape().edgeName(move.edge);
    }
    return fileFormat.wrap(descriptionOf<StoredGame>().write(stored));
}

Result<Game> readGame(const QByteArray& bytes)
{
    const auto gameOn = [](const Board& board) { return Game(board); };
    if (!fileFormat.recognises(bytes)) {
        if (isPositionText(bytes))
            return readPositionText(bytes).map(gameOn);
        if (isContestBoard(bytes))
            return readContestBoard(bytes).map(gameOn);

        if (const auto fits = checkFileSize(bytes.size(), limits::textMebibytes); !fits)
            return fail(fits.error());

        // What is empty, binary or meant as JSON is better explained below.
        if (const QString text = decodeText(bytes).value_or(QString());
            !text.trimmed().isEmpty() && !text.contains(u'{'))
            return fail(translate(
                "Szewc", "This is not a Szewc game, a position such as “torus 2 2 0100 0010”, or a 1990s board file."));
    }
    return fileFormat.unwrap(bytes).and_then(codec::record<StoredGame>().read).and_then(replay);
}

} // namespace kostka::szewc
