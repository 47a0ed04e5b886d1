#pragma once

#include "editors/common/ValueDocument.h"
#include "libgame/combat/Table.h"

namespace kostka::combat {

/// Its undo history stores a whole table only at intervals, and replays the commands in between. That keeps ten
/// thousand steps of a large fight small.
class CombatDocument : public ValueDocument<Table>
{
public:
    CombatDocument();

    const Encounter& fight() const { return state().fight; }

    /// One undo step. A refusal changes nothing.
    Result<> run(const TableCommand& command);

    /// One undo step, for a change that reaches beyond the table. `alongside` is called with true whenever the step is
    /// done, and with false whenever it is undone. `memory` is about how many bytes that holds.
    void commitWith(const Table& next, const Text& step, qint64 memory, const std::function<void(bool)>& alongside);

protected:
    void restore(const Table& loaded) override;

private:
    struct Version;

    void goTo(const std::shared_ptr<const Version>& version);

    std::shared_ptr<const Version> m_version;
};

/// Runs a command, tells the user if it is refused, and returns whether it was carried out.
using RunCommand = std::function<bool(const TableCommand&)>;

} // namespace kostka::combat
