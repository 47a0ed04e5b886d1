#pragma once

#include "libgame/combat/creature/Compendium.h"

/// The spells that the user has imported. Like the catalogue of rules they hold for the whole program, so findSpell()
/// and its kin see them wherever a spell is shown or typed. A command carries its spell, so a replay does not need
/// them.
namespace kostka::combat {

/// One that has a built-in spell's name gives only its text. Pointers to spells stay valid.
void useOwnSpells(const QList<Spell>& spells);

/// The built-in spells and the user's. The Pathfinders get neither.
const QList<Spell>& availableSpells(Rules rules);

} // namespace kostka::combat
