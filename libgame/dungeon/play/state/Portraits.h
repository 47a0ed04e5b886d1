#pragma once

#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {

/// The name of the picture of who says that in the present conversation: that of the hero, the dialogue or the kind of
/// monster with the speaker's name, or else that of whom the party talks to. Empty for narration, and if there is none.
QString portraitOf(const World& world, const Speech& speech);

/// The dialogue's own portrait, or else the picture of the monster that was spoken to. Empty if there is neither.
QString portraitOfPartner(const World& world);

} // namespace kostka::dungeon
