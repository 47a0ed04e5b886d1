#pragma once

#include "libgame/combat/creature/Creature.h"

/// The starter creatures are stored in English, as the rules read them, and translated when they are shown.
namespace kostka::combat {

/// A starter's name in the user's language; any other as it stands.
Text titleOf(const Creature& creature);

/// titleOf() for a whole bestiary, fast enough to run on every keystroke.
QStringList titlesOfAll(const QList<Creature>& creatures);

/// For one term of a stat block: a defence, or a feature's name without its limits.
Text featureTitle(const QString& name);

/// A starter, or a copy of one that has kept its features, in the user's language. Any other comes back unchanged.
/// It is for reading only: the rules do not know its limits of use and defences.
Creature inUsersLanguage(Creature creature);

} // namespace kostka::combat
