#include "app/cli/combat/BestiaryCommands.h"

#include "app/cli/Console.h"
#include "app/cli/EncodingOption.h"
#include "app/cli/Output.h"
#include "app/cli/StatBlockJson.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Open5eFixtures.h"
#include "libgame/combat/bestiary/import/csv/CsvMapping.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Json.h"
#include "libgame/core/files/Readable.h"

#include <QFileInfo>

namespace kostka::cli {
namespace {

using combat::Column;
using combat::Import;

QList<QCommandLineOption> importOptions()
{
    return {encodingOption(),
            {"columns", "What a CSV's columns hold, from the left, such as name,-,hp,ac,init. A dash leaves one out.",
             "LIST"},
            {"header", "Whether a CSV's first row is a header: yes or no.", "ANSWER"},
            {"dex", "What a CSV's Dexterity is: score or modifier.", "KIND"},
            {"party", "A CSV's rows are player characters."}};
}

/// What is wrong with the options, if anything.
QString faultOfOptions(const QCommandLineParser& parser)
{
    if (parser.isSet("header") && !QStringList{"yes", "no"}.contains(parser.value("header")))
        return QString("--header takes yes or no, not \"%1\".").arg(parser.value("header"));
    if (parser.isSet("dex") && !QStringList{"score", "modifier"}.contains(parser.value("dex")))
        return QString("--dex takes score or modifier, not \"%1\".").arg(parser.value("dex"));

    QStringList known;
    for (const combat::ColumnInfo& info : combat::columnInfos())
        known << info.headers.first();

    QList<Column> seen;
    for (const QString& word : parser.value("columns").split(u',', Qt::SkipEmptyParts)) {
        const Column column = combat::columnCalled(word);
        if (column == Column::Ignored && word.trimmed() != "-")
            return QString("There is no column \"%1\". There are: %2.").arg(word, known.join(", "));
        if (column != Column::Ignored && seen.contains(column))
            return QString("--columns names \"%1\" twice.").arg(word);
        seen << column;
    }
    return {};
}

combat::CsvMapping correctedMapping(const combat::CsvTable& table, const QCommandLineParser& parser)
{
    combat::CsvMapping mapping = combat::guessMapping(table);
    if (parser.isSet("columns")) {
        mapping.columns.clear();
        mapping.guesses.clear();
        for (const QString& word : parser.value("columns").split(u','))
            mapping.columns << combat::columnCalled(word);
        mapping = combat::withDexterityGuessed(table, mapping);
    }
    if (parser.isSet("header"))
        mapping.hasHeader = parser.value("header") == "yes";
    if (parser.isSet("dex")) {
        mapping.dexterity = parser.value("dex") == "score" ? combat::DexterityAs::Score : combat::DexterityAs::Modifier;
        mapping.dexterityGuess = {};
    }
    mapping.isParty = mapping.isParty || parser.isSet("party");
    return mapping;
}

/// Hands the first argument's creatures to `use`, and then reports what was guessed or left out.
ExitCode withImport(const QCommandLineParser& parser, const std::function<Result<>(const Import&)>& use)
{
    if (const QString fault = faultOfOptions(parser); !fault.isEmpty())
        return wrongUsage(fault);

    const QString path = parser.positionalArguments().constFirst();
    const auto read = [&](QString&& text) {
        if (!combat::isReadAsTable(text))
            return combat::readCreatures(combat::withNeighbouringFiles(std::move(text), path));
        return combat::readCsv(std::move(text)).and_then([&](const combat::CsvTable& table) {
            const combat::CsvMapping mapping = correctedMapping(table, parser);
            Result<Import> import = combat::importTable(table, mapping);
            if (import && !parser.isSet("columns"))
                import->omissions = combat::omissionsOfMapping(table, mapping) + import->omissions;
            return import;
        });
    };
    const auto import = parseFile(
        path, [&](const QByteArray& bytes) { return combat::decodeAndImport(bytes, chosenEncoding(parser), read); });
    if (const auto done = import.and_then(use); !done)
        return badInput(done.error());

    printRemarksOn(*import, path);
    return import->problems.isEmpty() ? ExitCode::Done : ExitCode::BadInput;
}

template <class Record>
void printAsJsonLines(const QList<Record>& records)
{
    for (const Record& record : records)
        printLine(QString::fromUtf8(compactJson(summaryJson(record))));
}

template <auto builtIn>
ExitCode listBuiltIn(const QCommandLineParser& parser)
{
    const auto rules = combat::rulesCodec().read(parser.value("rules"));
    if (!rules)
        return wrongUsage("--rules: " + rules.error().message());

    printAsJsonLines(builtIn(*rules));
    return ExitCode::Done;
}

void listSpells(const QList<combat::Spell>& spells, bool asJson)
{
    if (asJson) {
        printAsJsonLines(spells);
        return;
    }
    printLine("name\tlevel\tschool");
    for (const combat::Spell& spell : spells)
        printLine(combat::tsvLine({spell.name.simplified(), QString::number(spell.level), spell.school.simplified()}));
}

ExitCode listCreatures(const QCommandLineParser& parser)
{
    return withImport(parser, [&](const Import& import) {
        if (!import.spells.isEmpty())
            printRemark(Text::verbatim("%1: spells read: %2")
                            .arg(parser.positionalArguments().constFirst())
                            .arg(import.spells.size()));
        if (import.creatures.isEmpty()) {
            listSpells(import.spells, parser.isSet("json"));
            return Result<>();
        }
        if (parser.isSet("json")) {
            printAsJsonLines(import.creatures);
            return Result<>();
        }

        QStringList lines{"name\tmax_hp\tac\tinit_mod\tcr"};
        for (const combat::Creature& creature : import.creatures) {
            // A tab or a line break in a name would break the table.
            lines << combat::tsvLine({creature.name.simplified(), combat::figureText(creature.maxHitPoints),
                                      combat::figureText(creature.armorClass),
                                      combat::figureText(creature.initiativeModifier),
                                      creature.challenge ? creature.challenge->toString() : QString()});
        }
        printLine(lines.join(u'\n'));
        return Result<>();
    });
}

ExitCode convertCreatures(const QCommandLineParser& parser)
{
    const QString target = parser.positionalArguments().constLast();
    const QString extension = QFileInfo(target).suffix().toLower();
    if (extension != "json" && extension != "csv")
        return wrongUsage(QString("\"%1\" must end in .json or .csv.").arg(target));

    return withImport(parser, [&](const Import& import) {
        if (extension == "csv" && !import.spells.isEmpty())
            printRemark(Text::verbatim("%1: left out: %2 spells, which only JSON can hold")
                            .arg(target)
                            .arg(import.spells.size()));
        const QByteArray bytes = extension == "json" ? combat::writeBestiary(import.creatures, import.spells)
                                                     : combat::writeCreatureTable(import.creatures);
        return writeOutput(parser, ifReadable(bytes, combat::importCreatures));
    });
}

} // namespace

void printRemarksOn(const Import& import, const QString& path)
{
    for (const Text& guess : import.guesses)
        printGuess(path, guess);
    for (const Error& omission : import.omissionsInShort())
        printRemark(Text::verbatim("%1: left out: %2").arg(path).arg(omission.text()));
    for (const Error& problem : import.problems)
        printRemark(problem.inFile(path).text());
}

QList<Subcommand> bestiaryCommands()
{
    const QCommandLineOption rules("rules", "5e for SRD 5.1, or 5e-2024 for SRD 5.2. The default is 5e.", "R", "5e");

    return {{.name = "list",
             .summary = "Prints the built-in creatures, a line of JSON each.",
             .example = "kostka-cli combat list --rules 5e-2024",
             .options = {rules},
             .run = listBuiltIn<combat::builtInCreatures>},
            {.name = "spells",
             .summary = "Prints the built-in spells, a line of JSON each.",
             .example = "kostka-cli combat spells --rules 5e",
             .options = {rules},
             .run = listBuiltIn<combat::builtInSpells>},
            {.name = "import",
             .summary = "Prints the creatures of a file as TSV, or its spells if it has no creatures.",
             .example = "kostka-cli combat import --columns name,hp,ac party.csv",
             .arguments = {"FILE"},
             .options = importOptions() << QCommandLineOption("json", "Print each whole creature as a line of JSON."),
             .run = listCreatures},
            {.name = "convert",
             .summary = "Writes the creatures of a file as Kostka's JSON or as CSV, by OUT's extension.",
             .example = "kostka-cli combat convert compendium.xml monsters.csv",
             .arguments = {"IN", "OUT"},
             .options = importOptions() << overwriteOption(),
             .run = convertCreatures}};
}

} // namespace kostka::cli
