#include "app/cli/Console.h"
#include "app/cli/SearchOptions.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/ClassicPlayer.h"

namespace kostka::cli {
namespace {

Result<> answerBattlePosition(const QString& line, const SearchOptions& search)
{
    const auto position = parseJson(line.toUtf8()).and_then(battle::readPosition);
    if (!position)
        return fail(position.error());
    if (position->outcome())
        return fail(Text::verbatim("The battle is over, so there is no move."));

    const battle::Decision decision = battle::classicMove(*position, search.random, search.budget);
    const auto [to, target] = decision.move;

    printLine(compactJson({
        {"to", QJsonArray{to.x, to.y}},
        {"target", target ? QJsonValue(target->value) : QJsonValue()},
        {"damage", target ? position->activeStack().damageTo(position->stack(*target)) : 0},
        {"depth", decision.depth},
        {"nodes", decision.nodes},
    }));
    return {};
}

ExitCode moveInBattle(const QCommandLineParser& parser)
{
    const auto search = SearchOptions::read(parser);
    if (!search)
        return wrongUsage(search.error().message());

    return answerEachLine([&](const QString& line) { return answerBattlePosition(line, *search); });
}

} // namespace

CommandGroup battleCommands()
{
    return {"battle",
            "The Battle of Stalingrad.",
            {
                {.name = "move",
                 .summary = "Reads a JSON position a line, and prints the computer's move as JSON.",
                 .example = "kostka-cli battle move --ms 100 < positions.jsonl",
                 .options = SearchOptions::options() << LevelNames{{"classic"}}.option(),
                 .run = moveInBattle},
            }};
}

} // namespace kostka::cli
