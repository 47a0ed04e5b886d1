#include "app/cli/combat/CombatRun.h"

#include "app/cli/Console.h"
#include "app/cli/EncodingOption.h"
#include "app/cli/SearchOptions.h"
#include "app/cli/Terminal.h"
#include "app/cli/combat/BestiaryCommands.h"
#include "app/cli/combat/CombatReports.h"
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

#include <QFile>
#include <QRandomGenerator>
#include <deque>

namespace kostka::cli {
namespace {

class TerminalTracker
{
public:
    TerminalTracker(combat::Table table, combat::Bestiary bestiary, QString path, QByteArray fileDigest,
                    bool speaksJson)
        : m_history{std::move(table)}
        , m_bestiary(std::move(bestiary))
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
                m_present = 0;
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
        m_present = m_history.size() - 1;
    }

    Result<> goTo(size_t index)
    {
        return store(m_history[index]).map([&] {
            m_present = index;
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

void converse(TerminalTracker& tracker)
{
    printLine(statusText(tracker.table().fight) +
              "\nType help for the commands. Tab completes, and Up brings back earlier lines.");

    while (!tracker.hasQuit()) {
        const auto line =
            askForLine("\n> ", [&](const QString& typed) { return combat::completions(typed, tracker.context()); });
        if (!line)
            return;

        if (const auto done = tracker.obey(line->trimmed().isEmpty() ? "status" : *line); !done)
            printLine(done.error().message());
    }
}

ExitCode runTracker(const QCommandLineParser& parser)
{
    const auto rules = combat::rulesCodec().read(parser.value("rules"));
    const auto seed = readSeed(parser);
    if (!rules || !seed)
        return wrongUsage(rules ? seed.error().message() : "--rules: " + rules.error().message());

    const QString path = parser.positionalArguments().value(0);
    const bool isNew = !QFile::exists(path);
    const QByteArray digest = digestOfFile(path);
    auto table = isNew ? combat::Table() : parseFile(path, combat::readTable);
    const auto bestiary = readLibraries(parser.values("library"), chosenEncoding(parser));
    if (!table || !bestiary)
        return badInput(table ? bestiary.error() : table.error());

    if (parser.isSet("rules"))
        table = combat::after(*table, combat::SetRules{*rules});
    if (parser.isSet("seed") || isNew)
        table->fight.random = parser.isSet("seed") ? *seed : Random(QRandomGenerator::global()->generate64());

    combat::useOwnSpells(bestiary->spells);
    TerminalTracker tracker(*table, *bestiary, path, digest, parser.isSet("json"));
    const bool isChanged = isNew || parser.isSet("rules") || parser.isSet("seed");
    if (const auto stored = isChanged ? tracker.store(*table) : Result<>(); !stored)
        return badInput(stored.error());

    if (isInteractive() && !parser.isSet("json")) {
        converse(tracker);
        return ExitCode::Done;
    }
    return answerEachLine([&](const QString& line) { return tracker.obey(line); }, OnFailure::GoOn,
                          [&] { return tracker.hasQuit(); });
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
                    encodingOption(),
                    {"json", "Print nothing but status, as one line of JSON."}},
        .run = runTracker};
}

} // namespace kostka::cli
