#include "app/cli/dungeon/DungeonProof.h"

#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/cli/SearchOptions.h"
#include "app/cli/dungeon/DungeonFiles.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/solver/DeadEnds.h"

#include <QElapsedTimer>

namespace kostka::cli {
namespace {

using namespace dungeon;

Text withPlace(const Adventure& adventure, const solver::Finding& finding)
{
    if (finding.location == Location())
        return finding.text;
    return Text::verbatim("%1: %2").arg(whereIs(adventure, finding.location)).arg(finding.text);
}

Result<solver::SolverOptions> readSolverOptions(const QCommandLineParser& parser)
{
    int milliseconds = 60'000;
    int nodes = 0;
    const auto random = readSeed(parser);
    if (const auto error = firstError(random, readNumberOption(parser, "ms", 1, INT_MAX, milliseconds),
                                      readNumberOption(parser, "nodes", 1, INT_MAX, nodes)))
        return fail(*error);

    solver::SolverOptions solverOptions{.random = *random};
    if (nodes > 0)
        solverOptions.budget.nodes = nodes;
    if (nodes == 0 || parser.isSet("ms"))
        solverOptions.budget.time = std::chrono::milliseconds(milliseconds);

    solverOptions.onProgress = [sinceShown = QElapsedTimer()](qint64 states) mutable {
        if (!sinceShown.isValid() || sinceShown.hasExpired(200)) {
            sinceShown.start();
            showProgress(QString("%1 states").arg(states));
        }
    };
    return solverOptions;
}

void explain(const Adventure& adventure, const solver::Solution& solution)
{
    printRemark(solution.summary);
    for (const solver::Finding& finding : solution.obstacles + solution.hindrances)
        printRemark(withPlace(adventure, finding));

    if (solution.verdict == solver::Verdict::Unfinishable && !solution.cutOff.isEmpty()) {
        printRemark(Text::verbatim("Sectors that can never be reached: %1. The first is %2.")
                        .arg(solution.cutOff.size())
                        .arg(whereIs(adventure, solution.cutOff.first())));
    }
    for (const Text& assumption : solution.assumptions)
        printRemark(Text::verbatim("Assumed: %1").arg(assumption));
}

/// As comments and commands, so that any one of them can be handed to `play`.
ExitCode printDeadEnds(const Adventure& adventure, const solver::DeadEnds& deadEnds)
{
    showProgress({});
    for (const solver::DeadEnd& deadEnd : deadEnds.found) {
        printLine("# " + withPlace(adventure, deadEnd.mistake()).toString().simplified());
        printLine(deadEnd.way.commands.join(u'\n'));
    }

    printRemark(deadEnds.summary);
    for (const solver::Finding& hindrance : deadEnds.hindrances)
        printRemark(withPlace(adventure, hindrance));
    if (!deadEnds.found.isEmpty())
        return ExitCode::BadInput;
    return deadEnds.isComplete ? ExitCode::Done : ExitCode::CutShort;
}

ExitCode solveDungeon(const QCommandLineParser& parser)
{
    const auto solverOptions = readSolverOptions(parser);
    if (!solverOptions)
        return wrongUsage(solverOptions.error().message());
    const auto adventure = openFirstArgument(parser);
    if (!adventure)
        return badInput(adventure.error());

    const auto solution = solver::solve(*adventure, *solverOptions);
    showProgress({});
    if (!solution)
        return badInput(solution.error().inFile(parser.positionalArguments().constFirst()));

    explain(*adventure, *solution);
    if (solution->verdict != solver::Verdict::Finishable)
        return solution->verdict == solver::Verdict::Unfinishable ? ExitCode::BadInput : ExitCode::CutShort;
    if (parser.isSet("dead-ends"))
        return printDeadEnds(*adventure, solver::findDeadEnds(*adventure, *solution, *solverOptions));

    if (!solution->walkthrough.commands.isEmpty())
        printLine(solution->walkthrough.commands.join(u'\n'));
    return ExitCode::Done;
}

ExitCode generateDungeon(const QCommandLineParser& parser)
{
    int sectors = usualGeneratedSectors;
    const auto random = readSeed(parser);
    if (const auto error =
            firstError(random, readNumberOption(parser, "sectors", leastGeneratedSectors, limits::sectors, sectors)))
        return wrongUsage(error->message());

    const auto adventure = generateAdventure(sectors, *random, {parser.value("theme"), parser.value("difficulty")});
    if (!adventure)
        return wrongUsage(adventure.error().message());

    const auto written = writeOutput(parser, ifReadable(writeAdventure(*adventure), readAdventure));
    return written ? ExitCode::Done : badInput(written.error());
}

} // namespace

Subcommand solveCommand()
{
    return {.name = "solve",
            .summary = "Prints commands that finish a dungeon under play --peaceful. Exits with 1 and says why if "
                       "none do, and with 3 if the search proves nothing.",
            .example = "kostka-cli dungeon solve cellar.kdungeon | kostka-cli dungeon play --peaceful cellar.kdungeon",
            .arguments = {"FILE"},
            .options = {seedOption(),
                        {"ms", "Search for at most N milliseconds. The default is 60000.", "N"},
                        {"nodes", "Try at most N macro moves, for a repeatable search.", "N"},
                        {"dead-ends", "Print the ways into dead ends instead. Exits with 1 if there are any."}},
            .run = solveDungeon};
}

Subcommand generateCommand()
{
    return {.name = "generate",
            .summary =
                "Writes a .kdungeon with furnished rooms, locks, traps, a shop and a boss. It can always be finished.",
            .example = "kostka-cli dungeon generate --sectors 800 --theme crypt --seed 7 deep.kdungeon",
            .arguments = {"OUT"},
            .options = {{"sectors", "About this many sectors. The default is 500.", "N"},
                        {"theme", "One of: crypt, caves, warren, temple. By default the seed chooses.", "NAME"},
                        {"difficulty", "One of: easy, normal, hard. The default is normal.", "NAME",
                         GeneratorOptions().difficulty},
                        seedOption(),
                        overwriteOption()},
            .run = generateDungeon};
}

} // namespace kostka::cli
