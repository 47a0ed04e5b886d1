#pragma once

#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

struct AbilityTable
{
    std::array<int, 6> scores{}; ///< in the order of Ability
    SaveBonuses saves;           ///< those that differ from the modifier
};

/// It holds nothing but names of abilities, figures and the headings of their table.
bool isAbilityTableLine(const QString& text);

/// In rows or in columns; with scores, modifiers and saves, or some of those. Empty unless it has all six.
/// A bare modifier gets the even score that gives it, and a dash is 10.
std::optional<AbilityTable> readAbilityTable(const QString& text);

} // namespace kostka::combat
