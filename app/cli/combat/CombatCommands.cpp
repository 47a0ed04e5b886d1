#include "app/cli/combat/BestiaryCommands.h"
#include "app/cli/combat/CombatRun.h"

namespace kostka::cli {

CommandGroup combatCommands()
{
    return {"combat", "The combat tracker.", QList<Subcommand>{combatRunCommand()} + bestiaryCommands()};
}

} // namespace kostka::cli
