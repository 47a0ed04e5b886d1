#pragma once

#include "libgame/combat/Table.h"
#include "libgame/combat/language/Words.h"

/// The language of the command bar and of `kostka-cli combat run`.
namespace kostka::combat {

/// What a command may refer to.
struct CommandContext
{
    const Table& table;
    const QList<Creature>& bestiary;
    QList<CombatantId> selection; ///< meant by a command that names nobody
};

/// What a line may ask of the program, as opposed to the table.
enum class ProgramRequest { Undo, Redo, Status, PlayersStatus, ListStored, Help, Quit };

struct ShowCombatant
{
    CombatantId combatant;
};

using Request = std::variant<TableCommand, ProgramRequest, ShowCombatant>;

Result<Request> parseRequest(const QString& line, const CommandContext& context);

/// Whole lines that `line` may be the beginning of, each one word or name longer.
QStringList completions(const QString& line, const CommandContext& context);

struct CommandHelp
{
    Word verb;
    QString example;
    Text meaning;
};

std::vector<CommandHelp> commandHelp();

/// The example with its words in the user's language.
Text localExampleOf(const CommandHelp& help);

} // namespace kostka::combat
