#include "app/cli/BestiaryCommands.h"
#include "app/cli/CombatRun.h"

namespace kostka::cli {

CommandGroup combatCommands()
{
    return {"combat", "The combat tracker.", QList<Subcommand>{combatRunCommand()} + bestiaryCommands()};
}

} // namespace kostka::cli
