#include "editors/combat/CombatDocument.h"

#include "editors/common/Widgets.h"
#include "libgame/combat/TableFile.h"

namespace kostka::combat {

CombatDocument::CombatDocument()
    : ValueDocument(Table{.fight = {.rules = Rules::Fifth2014, .random = Random(freshSeed())}}, readTable, writeTable)
{}

Result<> CombatDocument::run(const TableCommand& command)
{
    return after(state(), command).map([&](const Table& next) { commit(next, {stepName(command)}); });
}

} // namespace kostka::combat
