#include "app/cli/combat/CombatRun.h"

#include "app/cli/Console.h"
#include "app/cli/EncodingOption.h"
#include "app/cli/SearchOptions.h"
#include "app/cli/Terminal.h"
#include "app/cli/combat/BestiaryCommands.h"
#include "app/cli/combat/CombatReports.h"
#include "app/cli/combat/Serving.h"
#include "editors/combat/phones/server/PhoneServer.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Open5eFixtures.h"
#include "libgame/combat/creature/OwnSpells.h"
#include "libgame/combat/language/Language.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Limits.h"
#include "libgame/core/Overloaded.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/table/level/BattleMapFile.h"

#include <QFile>
#include <QRandomGenerator>
#include <deque>
#include <memory>

namespace kostka::cli {
namespace {

class TerminalTracker
{
public:
    TerminalTracker(combat::Table table, QString path, QByteArray fileDigest, bool speaksJson)
        : m_history{std::move(table)}

        , m_path(std::move(path))
        , m_fileDigest(std::move(fileDigest))
        , m_speaksJson(speaksJson)
    {}

    const combat::Table& table() const { return m_history[m_present]; }
    combat::CommandContext context()
    {
        if (std::exchange(m_rulesOfCreatures, table().fight.rules) != table().fight.rules)
            m_creatures = m_bestiary.withBuiltIn(table().fight.rules);
        return {table(), m_creatures};
    }

    bool hasQuit() const { return m_hasQuit; }
    void setBestiary(const combat::Bestiary& bestiary) { m_bestiary = bestiary; }

    /// Starts the players' server, and prints its address.
    Result<> serve(const combat::ServerAddress& address, combat::TokenFreedom freedom)
    {
        const auto presentFight = [this] {
            // At the start nothing may be printed before the address.
            if (m_phones)
                std::ignore = catchUp();
            return table().fight;
        };
        const auto runForPlayer = [this](const QString& character, const combat::Command& command) {
            say(QString("%1, by phone: %2.").arg(character, stepName(command).toString()));
            return carryOut(command).map_error(badInput).has_value();
        };
        return combat::PhoneServer::start(address, {presentFight, runForPlayer})
            .map([&](std::unique_ptr<combat::PhoneServer>&& server) {
                m_phones = std::move(server);
                m_phones->setFreedom(freedom);
                printPlayersAddress(m_phones->url());
            });
    }

    Result<> obey(const QString& line)
    {
        if (auto caughtUp = catchUp(); !caughtUp && line != "quit")
            return caughtUp;

        return combat::parseRequest(line, context()).and_then([this](const combat::Request& request) {
            return std::visit([this](const auto& each) { return carryOut(each); }, request);
        });
    }

    Result<> store(const combat::Table& table)
    {
        if (m_path.isEmpty())
            return {};

        return ifReadable(combat::writeTable(table), combat::readTable).and_then([this](const QByteArray& bytes) {
            return writeFile(m_path, bytes).map([&] { m_fileDigest = digestOf(bytes); });
        });
    }

private:
    /// Reloads the file if another program has saved it. The undo history is dropped, because an undo would silently
    /// revert that program's change.
    Result<> catchUp()
    {
        if (!QFile::exists(m_path) || digestOfFile(m_path) == m_fileDigest)
            return {};

        return parseFile(m_path, [this](const QByteArray& bytes) {
            return combat::readTable(bytes).map([&](const combat::Table& saved) {
                m_history = {saved};
                setPresent(0);
                m_fileDigest = digestOf(bytes);
                printRemark(Text::verbatim("%1: Another program has changed the file. The fight goes on from there.")
                                .arg(m_path));
            });
        });
    }

    void say(const QString& text) const
    {
        if (!m_speaksJson && !text.isEmpty())
            printLine(text);
    }

    /// Saves first, and drops the command if that fails, so the file always matches the fight.
    Result<> carryOut(const combat::TableCommand& command)
    {
        const auto next = combat::after(table(), command);
        if (!next)
            return fail(next.error());

        return store(*next).map([&] {
            const combat::Encounter before = table().fight;
            const bool staysInFight = std::holds_alternative<combat::Command>(command);

            remember(*next);

            for (qsizetype i = before.log.size(); staysInFight && i < next->fight.log.size(); ++i)
                say(next->fight.log[i].fullText().toString());

            const bool showsOrder = !staysInFight || (isInteractive() && before.acting != next->fight.acting);
            say(showsOrder ? statusText(next->fight) : promptLines(next->fight).join(u'\n'));
        });
    }

    Result<> carryOut(combat::ShowCombatant show) const
    {
        say(statBlockText(table().fight, show.combatant));
        return {};
    }

    Result<> carryOut(combat::ProgramRequest errand)
    {
        using enum combat::ProgramRequest;

        switch (errand) {
        case Undo: return m_present == 0 ? fail(Text::verbatim("There is nothing to undo.")) : goTo(m_present - 1);
        case Redo:
            return m_present + 1 == m_history.size() ? fail(Text::verbatim("There is nothing to redo."))
                                                     : goTo(m_present + 1);
        case Status: printStatus(table().fight); break;
        case PlayersStatus: printStatus(combat::PlayerView::of(table().fight)); break;
        case ListStored: say(storedText(table())); break;
        case Help: say(helpText()); break;
        case Quit: m_hasQuit = true;
        }
        return {};
    }

    void printStatus(const auto& fight) const
    {
        printLine(m_speaksJson ? QString(compactJson(statusJson(fight))) : statusText(fight));
    }

    void remember(const combat::Table& table)
    {
        constexpr qint64 memoryOfAnyStep = 4096;
        m_history.resize(m_present + 1);
        m_history.push_back(table);

        m_largestStep = std::max(m_largestStep, memoryOfAnyStep + combat::memoryOfVersion(table));
        while (m_history.size() > 2 && std::ssize(m_history) * m_largestStep > limits::undoBytes)
            m_history.pop_front();
        setPresent(m_history.size() - 1);
    }

    void setPresent(size_t index)
    {
        m_present = index;
        if (m_phones)
            m_phones->show(table().fight);
    }

    Result<> goTo(size_t index)
    {
        return store(m_history[index]).map([&] {
            setPresent(index);
            say(statusText(table().fight));
        });
    }

    std::deque<combat::Table> m_history;
    qint64 m_largestStep = 0; ///< in bytes
    size_t m_present = 0;
    combat::Bestiary m_bestiary;
    QList<combat::Creature> m_creatures; ///< with the built-in ones
    std::optional<combat::Rules> m_rulesOfCreatures;
    QString m_path;
    QByteArray m_fileDigest; ///< as it was last read or written
    bool m_speaksJson;
    bool m_hasQuit = false;
    std::unique_ptr<combat::PhoneServer> m_phones;
};

Result<combat::Bestiary> readLibraries(const QStringList& paths, const QByteArray& encoding)
{
    combat::Bestiary bestiary;

    for (const QString& path : paths) {
        const auto import = parseFile(path, [&](const QByteArray& bytes) {
            return combat::decodeAndImport(bytes, encoding, [&](QString&& text) {
                return combat::readCreatures(combat::withNeighbouringFiles(std::move(text), path));
            });
        });
        if (!import)
            return fail(import.error());

        printRemarksOn(*import, path);
        bestiary.merge(import->creatures);
        bestiary.mergeSpells(import->spells);
    }
    return bestiary;
}

/// This and answerLines() may run on any thread.
void converse(TerminalTracker& tracker)
{
    printLine(onMainThread([&] { return statusText(tracker.table().fight); }) +
              "\nType help for the commands. Tab completes, and Up brings back earlier lines.");

    const auto complete = [&](const QString& typed) {
        return onMainThread([&] { return combat::completions(typed, tracker.context()); });
    };
    while (!tracker.hasQuit()) {
        const auto line = askForLine("\n> ", complete);
        if (!line)
            return;
        if (const auto done = onMainThread([&] { return tracker.obey(line->trimmed().isEmpty() ? "status" : *line); });
            !done)
            printLine(done.error().message());
    }
}

void answerLines(TerminalTracker& tracker)
{
    answerEachLine([&](const QString& line) { return onMainThread([&] { return tracker.obey(line); }); },
                   OnFailure::GoOn, [&] { return tracker.hasQuit(); });
}

/// A fight that is on that map already keeps its tokens, doors and fog.
Result<combat::Table> withMap(const combat::Table& table, const QString& path)
{
    return dungeon::openBattleMap(path).and_then([&](const combat::BattleMap& map) -> Result<combat::Table> {
        const auto& present = table.fight.map;
        const bool isSame = present && present->size == map.size && present->picture == map.picture &&
                            present->floor == map.floor && present->walls == map.walls;
        return isSame ? table : combat::after(table, combat::SetMap{map});
    });
}

ExitCode runTracker(const QCommandLineParser& parser)
{
    const auto rules = combat::rulesCodec().read(parser.value("rules"));
    const auto seed = readSeed(parser);
    if (!rules || !seed)
        return wrongUsage(rules ? seed.error().message() : "--rules: " + rules.error().message());

    const bool serves = parser.isSet("serve");
    const auto address = combat::ServerAddress::parse(parser.value("serve"));
    const auto freedom = combat::tokenFreedomCodec().read(parser.value("player-moves"));
    if (serves && !address)
        return wrongUsage("--serve: " + address.error().message());
    if (!freedom)
        return wrongUsage("--player-moves: " + freedom.error().message());

    const QString path = parser.positionalArguments().value(0);
    const bool isNew = !QFile::exists(path);
    const QByteArray digest = digestOfFile(path);
    auto table = isNew ? combat::Table() : parseFile(path, combat::readTable);
    if (table && parser.isSet("rules"))
        table = combat::after(*table, combat::SetRules{*rules});
    if (table && parser.isSet("map"))
        table = withMap(*table, parser.value("map"));
    if (!table)
        return badInput(table.error());
    if (parser.isSet("seed") || isNew)
        table->fight.random = parser.isSet("seed") ? *seed : Random(QRandomGenerator::global()->generate64());

    // The address comes before any remark about the libraries.
    TerminalTracker tracker(*table, path, digest, parser.isSet("json"));
    const bool isChanged = isNew || parser.isSet("rules") || parser.isSet("seed") || parser.isSet("map");
    const Result<> ready =
        (serves ? tracker.serve(*address, *freedom) : Result<>())
            .and_then([&] { return readLibraries(parser.values("library"), chosenEncoding(parser)); })
            .and_then([&](const combat::Bestiary& bestiary) {
                tracker.setBestiary(bestiary);
                return isChanged ? tracker.store(*table) : Result<>();
            });
    if (!ready)
        return badInput(ready.error());

    const auto talk = [&] { isInteractive() && !parser.isSet("json") ? converse(tracker) : answerLines(tracker); };
    serves ? whileAnsweringPhones(talk) : talk();
    return ExitCode::Done;
}

} // namespace

Subcommand combatRunCommand()
{
    return {
        .name = "run",
        .summary = "Tracks a fight by commands. ENCOUNTER is opened or created, and saved after each one.",
        .example =
            R"(printf 'add Ann hp 20 init 17 pc\nadd goblin x4\nstart\nstatus\n' | kostka-cli combat run --rules 5e)",
        .arguments = {"[ENCOUNTER]"},
        .options = {{"rules", "One of " + combat::ruleSetKeys().join(", ") + ". The default is the file's, or generic.",
                     "R", "generic"},
                    {"seed", "The seed of the dice. The default is the file's, or a fresh one.", "S", "0"},
                    {"library", "A file of creatures, in any format that combat import reads. May be repeated.",
                     "FILE"},
                    {"map", "A battle map, in any format that combat map reads.", "FILE"},
                    {"serve",
                     "Serve the players' page there, and print its address on standard error. Port 0 is any free one.",
                     "ADDRESS:PORT"},
                    {"player-moves",
                     "When phones may move tokens: never, on their turn, or also outside a fight (explore).",
                     "never|turn|explore", "never"},
                    encodingOption(),
                    {"json", "Print nothing but status, as one line of JSON."}},
        .run = runTracker};
}

} // namespace kostka::cli
