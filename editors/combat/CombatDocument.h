#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/combat/Table.h"

namespace kostka::combat {

class CombatDocument : public ValueDocument<Table>
{
public:
    CombatDocument();

    const Encounter& fight() const { return state().fight; }

    /// One undo step. A refusal changes nothing.
    Result<> run(const TableCommand& command);
};

/// Runs a command, tells the user if it is refused, and returns whether it was carried out.
using RunCommand = std::function<bool(const TableCommand&)>;

} // namespace kostka::combat
