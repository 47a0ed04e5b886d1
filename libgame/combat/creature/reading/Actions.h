#pragma once

#include "libgame/combat/creature/ActionRules.h"

namespace kostka::combat {

/// The attack, the save, the area and what follows from them, from the plain wording of a feature. It knows the layouts
/// of 2014 and 2024, both Pathfinders, and Kostka's own sentences.
ActionRules readActionRules(const QString& text);

} // namespace kostka::combat
