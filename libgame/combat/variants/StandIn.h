#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/rules/Rules.h"

/// Stat blocks for monsters that are known only by an English name.
namespace kostka::combat {

/// From the built-in creatures of these rules, or else from the other document. Null if neither has it.
const Creature* findInEitherDocument(Rules rules, const QString& name);

/// The built-in creature that the name points to, as "Orc Eye of Gruumsh" and "Dire Rat" do. Null if there is none.
const Creature* relativeOf(const QString& name);

/// That relative at the rating, or with none a typical creature. A trait says that it is a stand-in.
Creature standInFor(const QString& name, Challenge rating);

} // namespace kostka::combat
