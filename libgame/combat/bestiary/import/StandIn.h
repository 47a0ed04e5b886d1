#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/StatBlockText.h"

/// A file may describe a creature as a changed copy of one that it does not hold. A built-in one can stand in for that.
namespace kostka::combat {

/// The text that the importer changes.
StatBlockText textOfStandIn(const Creature& original);

/// Gives the features that were not changed all their figures back, as text cannot hold every one.
void restoreUnchangedFeatures(Creature& copy, const Creature& original);

Text originalIsReplaced(const QString& name, const Creature& standIn);
Text originalIsMissing(const QString& name);

} // namespace kostka::combat
