#include "app/cli/Console.h"
#include "app/cli/SearchOptions.h"
#include "libgame/core/Files.h"
#include "libgame/szewc/ClassicPlayer.h"
#include "libgame/szewc/GameFile.h"

#include <QElapsedTimer>

namespace kostka::cli {
namespace {

Result<> answerSzewcPosition(const QString& line, const SearchOptions& search)
{
    QElapsedTimer timer;
    timer.start();

    const auto board = szewc::Board::parse(line.section(u'\t', 0, 0));
    if (!board)
        return fail(board.error());
    if (board->isFull())
        return fail(Text::verbatim("Every edge is drawn, so there is no move."));

    const szewc::Edge edge = szewc::classicMove(*board, search.random, search.budget);
    printLine(board->shape().edgeName(edge) + u'\t' + QString::number(timer.elapsed()));
    return {};
}

ExitCode moveInSzewc(const QCommandLineParser& parser)
{
    const auto search = SearchOptions::read(parser);
    if (!search)
        return wrongUsage(search.error().message());

    return answerEachLine([&](const QString& line) { return answerSzewcPosition(line, *search); });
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
    return {"szewc",
            "Dots and boxes on a torus.",
            {
                {.name = "move",
                 .summary = "Reads a position a line, and prints the computer's move and the milliseconds used.",
                 .example = "echo 'torus 2 2 1000 0100' | kostka-cli szewc move --ms 100",
                 .options = SearchOptions::options() << LevelNames{{"classic"}}.option(),
                 .run = moveInSzewc},
                {.name = "show",
                 .summary = "Prints the position of a saved game.",
                 .example = "kostka-cli szewc show game.kszewc",
                 .arguments = {"FILE"},
                 .run = showSzewcFile},
            }};
}

} // namespace kostka::cli
