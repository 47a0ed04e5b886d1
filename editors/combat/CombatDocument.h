#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/combat/Commands.h"

namespace kostka::combat {

class CombatDocument : public ValueDocument<Encounter>
{
public:
    CombatDocument();

    /// One undo step. A refusal changes nothing.
    Result<> run(const Command& command);
};

/// Runs a command, tells the user if it is refused, and returns whether it was carried out.
using RunCommand = std::function<bool(const Command&)>;

} // namespace kostka::combat
