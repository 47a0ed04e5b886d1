#pragma once

#include "editors/common/Cue.h"
#include "libgame/combat/ring/Encounter.h"

/// What the game master is told after a command has turned `before` into `fight`.
namespace kostka::combat {

QList<Cue> cuesSince(const Encounter& before, const Encounter& fight);

/// For a screen reader: the new lines of the log and the new reminders. Of many lines, only the last few.
Text newsSince(const Encounter& before, const Encounter& fight);

/// A warning about a command that was legal, but probably a mistake. Empty if there is none.
Text oversightSince(const Encounter& before, const Encounter& fight);

} // namespace kostka::combat
