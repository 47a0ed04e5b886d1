#pragma once

#include "libgame/core/Result.h"

namespace kostka::battle {

/// A user's picture as a scenario holds it: a PNG, shrunk to fit if need be.
Result<QByteArray> ownPictureFrom(const QByteArray& file);

} // namespace kostka::battle
