#include "app/cli/BestiaryCommands.h"

namespace kostka::cli {

CommandGroup combatCommands()
{
    return {"combat", "The combat tracker.", bestiaryCommands()};
}

} // namespace kostka::cli
