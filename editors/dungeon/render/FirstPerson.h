#pragma once

#include "editors/dungeon/render/TextureStore.h"
#include "editors/dungeon/render/scene/Scene.h"

#include <QDeadlineTimer>

namespace kostka::dungeon {

/// What a camera sees. Rays follow exits, not the plan, so a corridor that could not be built looks seamless too.
/// It is black if the camera's sector does not exist.
QImage renderFirstPerson(const Scene& scene, QSize size, TextureStore& textures);

/// The tag of the figure at a pixel of the picture of that size. Empty if there is none, or if it is hidden.
std::optional<qint64> figureAt(const Scene& scene, QSize size, QPoint pixel, TextureStore& textures);

/// Paints ahead the textures that the scene's map and the adventure's kinds need, so that none holds up a frame.
/// Returns false if it stopped at the deadline; another call then carries on.
bool prepareTextures(const Scene& scene, TextureStore& textures, QDeadlineTimer deadline = QDeadlineTimer::Forever);

} // namespace kostka::dungeon
