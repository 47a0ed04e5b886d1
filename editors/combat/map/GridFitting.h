#pragma once

#include "editors/combat/map/render/MapImage.h"
#include "libgame/combat/map/MapSources.h"

#include <functional>

class QWidget;

namespace kostka::combat {

/// Shows the picture, and asks where its grid lies, in the pixels of MapImage::largest(). The first guess comes from
/// a size such as "30x20" in the name. The dialog closes if `accept` returns true.
void askForGrid(QWidget* parent, const MapImage& image, const QString& name,
                const std::function<bool(const PictureGrid&)>& accept);

} // namespace kostka::combat
