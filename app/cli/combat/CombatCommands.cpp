#include "app/cli/combat/BestiaryCommands.h"
#include "app/cli/combat/CombatMap.h"
#include "app/cli/combat/CombatRun.h"

namespace kostka::cli {

CommandGroup combatCommands()
{
    return {"combat", "The combat tracker.",
            QList<Subcommand>{combatRunCommand(), combatMapCommand()} + bestiaryCommands()};
}

} // namespace kostka::cli
