#pragma once

#include "editors/dungeon/render/Camera.h"
#include "editors/dungeon/render/TextureStore.h"

namespace kostka::dungeon {

/// What a camera sees. Rays follow exits, not the plan, so a corridor that could not be built looks seamless too.
/// The camera's sector must exist.
QImage renderFirstPerson(const Map& map, const Camera& camera, QSize size, TextureStore& textures);

} // namespace kostka::dungeon
