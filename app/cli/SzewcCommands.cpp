#include "app/cli/Console.h"
#include "app/cli/Matches.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Json.h"
#include "libgame/szewc/GameFile.h"
#include "libgame/szewc/LevelMatch.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace kostka::cli {
namespace {

Result<szewc::Board> unfinished(const szewc::Board& board)
{
    if (board.isFull())
        return fail(Text::verbatim("Every edge is drawn, so there is no move."));
    return board;
}

Result<szewc::Board> positionIn(const QString& line)
{
    return szewc::Board::parse(line.section(u'\t', 0, 0)).and_then(unfinished);
}

/// The field after the position may hold the two scores. Anything else there is the caller's own business.
int leadIn(const QString& line)
{
    static const QRegularExpression scores("^([0-9]{1,3}) ([0-9]{1,3})$");

    const auto match = scores.match(line.section(u'\t', 1, 1).simplified());
    return match.captured(1).toInt() - match.captured(2).toInt();
}

/// A position, or just the beginning of one for an empty board.
Result<szewc::Board> startingBoard(const QString& text)
{
    static const QRegularExpression emptyBoard("^(torus|flat) (10|[1-9]) (10|[1-9])$");

    if (text.simplified().count(u' ') > 2)
        return positionIn(text);

    const auto match = emptyBoard.match(text.simplified().toLower());
    if (!match.hasMatch()) {
        return fail(Text::verbatim("--board takes \"torus W H\" or \"flat W H\" with sides from 1 to 10, or a "
                                   "position, not \"%1\".")
                        .arg(text));
    }
    return szewc::Board({match.captured(1) == "torus" ? szewc::Topology::Torus : szewc::Topology::Flat,
                         match.captured(2).toInt(), match.captured(3).toInt()});
}

ExitCode moveInSzewc(const QCommandLineParser& parser)
{
    const auto search = SearchOptions::read(parser);
    const auto level = readLevel(parser, szewc::levels);
    if (const auto error = firstError(search, level))
        return wrongUsage(error->message());

    szewc::SzewcComputer computer;
    return answerEachLine([&](const QString& line) {
        QElapsedTimer timer;
        timer.start();

        return positionIn(line).map([&](const szewc::Board& board) {
            const szewc::Edge edge = computer.move(board, *level, leadIn(line), search->random, search->budget);
            printLine(board.shape().edgeName(edge) + u'\t' + QString::number(timer.elapsed()));
        });
    });
}

ExitCode solveSzewc(const QCommandLineParser& parser)
{
    const auto search = SearchOptions::read(parser);
    if (!search)
        return wrongUsage(search.error().message());

    szewc::SzewcComputer computer;
    return answerEachLine([&](const QString& line) {
        return positionIn(line).map([&](const szewc::Board& board) {
            const auto solution = computer.solve(board, search->budget);
            printLine(solution ? QString::number(solution->value) + u'\t' + board.shape().edgeName(solution->move)
                               : "unknown");
        });
    });
}

ExitCode playSzewcMatch(const QCommandLineParser& parser)
{
    auto search = SearchOptions::read(parser);
    const auto one = readLevel(parser, szewc::levels, "a");
    const auto other = readLevel(parser, szewc::levels, "b");
    const auto pairs = readPairs(parser);
    const auto start = startingBoard(parser.value("board"));
    if (const auto error = firstError(search, one, other, pairs, start))
        return wrongUsage(error->message());

    szewc::LevelMatch duel(*one, *other, search->budget);
    const Match match = playPairs(*pairs, [&] { return duel.playPair(*start, Random(search->random.next())); });
    printLine(compactJson(toJson(match)));
    return ExitCode::Done;
}

ExitCode showSzewcFile(const QCommandLineParser& parser)
{
    const auto game = parseFile(parser.positionalArguments().constFirst(), szewc::readGame);
    if (!game)
        return badInput(game.error());

    printLine(game->board().toString());
    return ExitCode::Done;
}

} // namespace

CommandGroup szewcCommands()
{
    const QCommandLineOption board("board", "An empty board, or a position. The default is \"torus 5 5\".", "BOARD",
                                   "torus 5 5");
    return {"szewc",
            "Dots and boxes on a torus.",
            {
                {.name = "move",
                 .summary = "Reads a position a line, and prints the computer's move and the milliseconds used.",
                 .example = "echo 'torus 2 2 1000 0100' | kostka-cli szewc move --ms 100",
                 .options = SearchOptions::options() << levelOption(szewc::levels),
                 .run = moveInSzewc},
                {.name = "solve",
                 .summary = "Reads a position a line, and prints its exact value and a best move, or \"unknown\".",
                 .example = "echo 'torus 3 3 000000000 000000000' | kostka-cli szewc solve --ms 1000",
                 .options = SearchOptions::options(),
                 .run = solveSzewc},
                {.name = "match",
                 .summary = "Plays two levels against each other, and prints the result as JSON.",
                 .example = "kostka-cli szewc match --a best --b classic --board 'torus 6 6' --pairs 10 --ms 50",
                 .options = matchOptions(szewc::levels) << board,
                 .run = playSzewcMatch},
                {.name = "show",
                 .summary = "Prints the position of a board or a saved game, in any format that Kostka reads.",
                 .example = "kostka-cli szewc show game.kszewc",
                 .arguments = {"FILE"},
                 .run = showSzewcFile},
            }};
}

} // namespace kostka::cli
