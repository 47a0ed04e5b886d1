#pragma once

#include "editors/common/Cue.h"
#include "libgame/combat/ring/Encounter.h"

/// What the game master is told after a command has turned `before` into `fight`.
namespace kostka::combat {

QList<Cue> cuesSince(const Encounter& before, const Encounter& fight);

/// For a screen reader: what the log and the reminders have gained, or the end of a long story.
Text newsSince(const Encounter& before, const Encounter& fight);

/// What the rules allowed, but was hardly meant. Empty if there is nothing.
Text oversightSince(const Encounter& before, const Encounter& fight);

} // namespace kostka::combat
