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

    /// Sets the armour class and the level only if they were changed, because the form cannot show a challenge of 1/4.
    Revise revisionOf(CombatantId id, const CombatantFigures& before) const;
    AddCombatant newcomer(Role role) const;

    static Description<CombatantFigures> describe();
};

} // namespace kostka::combat
