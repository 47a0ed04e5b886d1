#pragma once

#include "libgame/battle/Battle.h"

/// In words for screen readers, what the field only paints.
namespace kostka::battle {

/// The latest move, and who acts next. If a person is to move, it tells every move from the last human one on.
Text newsOf(const Battle& battle, bool awaitsPerson);

Text figuresOf(const Stack& stack);

} // namespace kostka::battle
