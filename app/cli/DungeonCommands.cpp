#include "app/cli/Console.h"
#include "app/cli/DungeonFiles.h"
#include "app/cli/SearchOptions.h"
#include "libgame/dungeon/model/Summary.h"
#include "libgame/dungeon/play/Playthrough.h"

namespace kostka::cli {
namespace {

/// A playthrough that is steered by lines of text.
class TextPlayer
{
public:
    explicit TextPlayer(dungeon::Playthrough playthrough)
        : m_playthrough(std::move(playthrough))
    {}

    Result<> obey(const QString& line)
    {
        using enum dungeon::Command;
        static const std::map<QString, dungeon::Command> commands{{"forward", Forward},    {"back", Back},
                                                                  {"left", StepLeft},      {"right", StepRight},
                                                                  {"turn-left", TurnLeft}, {"turn-right", TurnRight},
                                                                  {"touch", Touch}};

        const QString words = line.simplified().toLower();
        if (words.section(u' ', 0, 0) == "wait")
            return wait(words.section(u' ', 1));

        if (words == "status")
            printStatus();
        else if (commands.contains(words))
            m_playthrough.perform(commands.at(words));
        else
            return fail(Text::verbatim("There is no command \"%1\". The commands are forward, back, left, right, "
                                       "turn-left, turn-right, touch, wait N and status.")
                            .arg(line));
        return {};
    }

private:
    Result<> wait(const QString& count)
    {
        constexpr int mostTicks = 1'000'000;

        bool isNumber = false;
        const int ticks = count.toInt(&isNumber);
        if (!isNumber || ticks < 0 || ticks > mostTicks)
            return fail(
                Text::verbatim("wait takes a number of ticks from 0 to %1, not \"%2\".").arg(mostTicks).arg(count));

        m_playthrough.wait(ticks);
        return {};
    }

    void printStatus()
    {
        const dungeon::World& world = m_playthrough.world();

        QJsonArray messages;
        for (; m_messagesTold < world.messages.size(); ++m_messagesTold)
            messages.append(world.messages[m_messagesTold].toString());

        printLine(compactJson({
            {"sector", world.party.sector.value},
            {"facing", int(world.party.direction)},
            {"alive", world.alive},
            {"finished", world.finished},
            {"messages", messages},
        }));
    }

    dungeon::Playthrough m_playthrough;
    qsizetype m_messagesTold = 0;
};

ExitCode describeDungeon(const QCommandLineParser& parser)
{
    const auto adventure = openFirstArgument(parser);
    if (!adventure)
        return badInput(adventure.error());

    const dungeon::Summary summary = dungeon::summarise(*adventure);
    printLine(compactJson({
        {"name", adventure->maps.first().name},
        {"sectors", summary.sectors},
        {"layers", summary.layers},
        {"links", summary.links},
        {"one_way_links", summary.oneWayLinks},
        {"sides_with_actions", summary.sidesWithActions},
        {"multiactions", summary.multiactions},
        {"monsters", summary.monsters},
    }));
    return ExitCode::Done;
}

ExitCode playDungeon(const QCommandLineParser& parser)
{
    const auto random = readSeed(parser);
    if (!random)
        return wrongUsage(random.error().message());

    const auto playthrough = openFirstArgument(parser).and_then([&](const dungeon::Adventure& adventure) {
        return dungeon::Playthrough::begin(adventure, *random).map_error([&](const Error& error) {
            return error.inFile(parser.positionalArguments().constFirst());
        });
    });
    if (!playthrough)
        return badInput(playthrough.error());

    TextPlayer player(*playthrough);
    return answerEachLine([&](const QString& line) { return player.obey(line); });
}

} // namespace

CommandGroup dungeonCommands()
{
    return {"dungeon",
            "Dungeons after Gates of Skeldal.",
            {
                {.name = "info",
                 .summary = "Prints a dungeon's name and counts as JSON.",
                 .example = "kostka-cli dungeon info cellar.kdungeon",
                 .arguments = {"FILE"},
                 .run = describeDungeon},
                convertCommand(),
                checkCommand(),
                {.name = "play",
                 .summary =
                     "Plays forward, back, left, right, turn-left, turn-right, touch, wait N and status, one a line.",
                 .example = R"(printf 'forward\ntouch\nstatus\n' | kostka-cli dungeon play cellar.kdungeon)",
                 .arguments = {"FILE"},
                 .options = {seedOption()},
                 .run = playDungeon},
            }};
}

} // namespace kostka::cli
