#pragma once

#include "libgame/combat/Table.h"

namespace kostka::combat {

/// Rich text with an entry's combatants, and an encounter's notes and treasure. The user's words are escaped.
QString previewOf(const Stored& entry);

} // namespace kostka::combat
