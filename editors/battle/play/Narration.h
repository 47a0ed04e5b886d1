#pragma once

#include "libgame/battle/Battle.h"

/// In words for screen readers, what the field only paints.
namespace kostka::battle {

/// The latest move, and who acts next. A person who is to move hears all from a person's last move on.
Text newsOf(const Battle& battle, bool awaitsPerson);

Text figuresOf(const Stack& stack);

} // namespace kostka::battle
