#include "editors/combat/CombatDocument.h"

#include "editors/common/Widgets.h"
#include "libgame/combat/EncounterFile.h"
#include "libgame/core/Overloaded.h"

namespace kostka::combat {
namespace {

Text stepName(const Command& command)
{
    return std::visit(
        Overloaded{
            [](const AddCombatant& add) { return translate("CombatTab", "add %1").arg(add.name); },
            [](const AddCreatures& add) { return translate("CombatTab", "add %1").arg(add.creature.name); },
            [](const AddEffect& add) { return translate("CombatTab", "add %1").arg(add.name); },
            [](const Remove&) { return translate("CombatTab", "removal"); },
            [](const NextTurn&) { return translate("CombatTab", "next turn"); },
            [](const Damage&) { return translate("CombatTab", "damage"); },
            [](const Heal&) { return translate("CombatTab", "healing"); },
            [](const SetInitiative&) { return translate("CombatTab", "change of initiative"); },
            [](const Rename&) { return translate("CombatTab", "change of name"); },
            [](const Delay&) { return translate("CombatTab", "delay"); },
            [](const Resume&) { return translate("CombatTab", "stepping in"); },
        },
        command);
}

} // namespace

CombatDocument::CombatDocument()
    : ValueDocument(Encounter{.random = Random(freshSeed())}, readEncounter, writeEncounter)
{}

Result<> CombatDocument::run(const Command& command)
{
    return apply(state(), command).map([&](const Encounter& next) { commit(next, {stepName(command)}); });
}

} // namespace kostka::combat
