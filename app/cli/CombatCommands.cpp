#include "app/cli/Console.h"
#include "libgame/combat/Import.h"
#include "libgame/core/Files.h"

namespace kostka::cli {
namespace {

QString figureCell(std::optional<int> figure)
{
    return figure ? QString::number(*figure) : QString();
}

ExitCode listCreatures(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().constFirst();
    const auto import = parseFile(path, combat::importCreatures);
    if (!import)
        return badInput(import.error());

    printLine("name\tmax_hp\tac\tinit_mod\tcr");
    for (const combat::Creature& creature : import->creatures) {
        // A tab or a line break in a name would break the table.
        const QStringList cells{creature.name.simplified(), figureCell(creature.maxHitPoints),
                                figureCell(creature.armorClass), figureCell(creature.initiativeModifier),
                                creature.challenge ? creature.challenge->toString() : QString()};
        printLine(cells.join(u'\t'));
    }

    for (const Error& problem : import->problems)
        badInput(problem.inFile(path));
    return import->problems.isEmpty() ? ExitCode::Done : ExitCode::BadInput;
}

} // namespace

CommandGroup combatCommands()
{
    return {"combat",
            "The combat tracker.",
            {
                {.name = "import",
                 .summary = "Prints the creatures of a 5e-database monster file as TSV.",
                 .example = "kostka-cli combat import monsters.json",
                 .arguments = {"FILE"},
                 .run = listCreatures},
            }};
}

} // namespace kostka::cli
