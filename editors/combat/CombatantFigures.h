#pragma once

#include "libgame/combat/commands/Commands.h"

namespace kostka::combat {

/// What the forms for a new or changed combatant ask.
struct CombatantFigures
{
    QString name;
    int hitPoints = 10;
    int armorClass = 10;
    int level = 1;
    int constitution = 10;

    static CombatantFigures of(const Combatant& combatant);

    /// Armour class and level only if they differ, so that a challenge of 1/4 survives a form that cannot show it.
    Revise revisionOf(CombatantId id, const CombatantFigures& before) const;
    AddCombatant newcomer(Role role) const;

    static Description<CombatantFigures> describe();
};

} // namespace kostka::combat
