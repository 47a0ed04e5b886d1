#include "app/cli/CatalogueCommands.h"
#include "app/cli/Console.h"
#include "app/cli/Matches.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/RandomArmies.h"
#include "libgame/battle/players/Pairing.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"

namespace kostka::cli {
namespace {

Result<> answerBattlePosition(const QString& line, const battle::MoveChooser& player, Random random)
{
    const auto position = parseJson(line.toUtf8()).and_then(battle::readPosition);
    if (!position)
        return fail(position.error());
    if (position->outcome())
        return fail(Text::verbatim("The battle is over, so there is no move."));

    const battle::Decision decision = player(*position, random);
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
    const auto level = readLevel(parser, battle::levels);
    if (const auto error = firstError(search, level))
        return wrongUsage(error->message());

    const battle::MoveChooser player = battle::computerPlayer(*level, search->budget);
    return answerEachLine([&](const QString& line) { return answerBattlePosition(line, player, search->random); });
}

/// Empty if the command names no file.
Result<std::optional<battle::Scenario>> scenarioNamedIn(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty())
        return std::nullopt;
    return parseFile(parser.positionalArguments().constFirst(), battle::readBattle)
        .map([](const battle::Battle& saved) { return std::optional(saved.scenario()); });
}

ExitCode playBattleMatch(const QCommandLineParser& parser)
{
    auto search = SearchOptions::read(parser);
    const auto one = readLevel(parser, battle::levels, "a");
    const auto other = readLevel(parser, battle::levels, "b");
    const auto pairs = readPairs(parser);
    if (const auto error = firstError(search, one, other, pairs))
        return wrongUsage(error->message());

    const auto given = scenarioNamedIn(parser);
    if (!given)
        return badInput(given.error());

    const battle::MoveChooser first = battle::computerPlayer(*one, search->budget);
    const battle::MoveChooser second = battle::computerPlayer(*other, search->budget);
    int adjudicated = 0;
    const Match match = playPairs(*pairs, [&] {
        Random random(search->random.next());
        const battle::Scenario scenario = *given ? **given : battle::randomScenario(Random(random.next()));
        const battle::Pairing pairing = battle::playPairing(scenario, first, second, random);
        adjudicated += pairing.adjudicated;
        return std::pair(pairing.asSoviet, pairing.asGerman);
    });

    QJsonObject result = toJson(match);
    result["adjudicated"] = adjudicated;
    printLine(compactJson(result));
    return ExitCode::Done;
}

Result<TranslatableFile> readTranslatableBattle(const QCommandLineParser& parser)
{
    return parseFile(parser.positionalArguments().constFirst(), battle::readBattle)
        .map([](const battle::Battle& saved) {
            const auto writeWith = [saved](const ContentTranslations& translations) {
                battle::Battle translated = saved;
                translated.setTranslations(translations);
                return ifReadable(battle::writeBattle(translated), battle::readBattle);
            };
            return TranslatableFile{battle::sourceTextsOf(saved.scenario()), saved.scenario().translations, writeWith};
        });
}

} // namespace

CommandGroup battleCommands()
{
    return {
        "battle",
        "The Battle of Stalingrad.",
        {
            {.name = "move",
             .summary = "Reads a JSON position a line, and prints the computer's move as JSON.",
             .example = "kostka-cli battle move --ms 100 < positions.jsonl",
             .options = SearchOptions::options() << levelOption(battle::levels),
             .run = moveInBattle},
            {.name = "match",
             .summary = "Plays two levels against each other, and prints the result as JSON. "
                        "Without a scenario file, each pair of games gets a random field and equal armies.",
             .example = "kostka-cli battle match --a best --b classic --pairs 10 --ms 10",
             .arguments = {"[SCENARIO]"},
             .options = matchOptions(battle::levels),
             .run = playBattleMatch},
            textsCommand(readTranslatableBattle, "kostka-cli battle texts --language de bridge.kbattle > de.ts"),
            translateCommand(readTranslatableBattle, "kostka-cli battle translate bridge.kbattle de.ts bridge.kbattle"),
        }};
}

} // namespace kostka::cli
