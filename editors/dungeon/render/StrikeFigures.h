#pragma once

#include "editors/dungeon/render/scene/Scene.h"
#include "libgame/dungeon/play/state/Events.h"

namespace kostka::dungeon {

/// How far through its showing a strike lands.
inline constexpr double momentOfImpact = 0.4;

/// Adds a blow, shot or spell to a scene as it looks at `progress`, from 0 to 1. The scene's monsters must have their
/// ids for tags.
void showStrike(Scene& scene, const event::Strike& strike, double progress);

} // namespace kostka::dungeon
