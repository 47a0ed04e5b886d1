#pragma once

#include "libgame/core/Result.h"

#include <optional>

class QWidget;

namespace kostka {

/// The bitmap in a user's file, shrunk to fit a square if need be, as our files hold it: a PNG.
Result<QByteArray> ownPictureFrom(const QByteArray& file, int mostPixelsAcross);

/// Reads it on another thread. Empty if the user cancels.
std::optional<Result<QByteArray>> loadOwnPicture(QWidget* parent, const QString& path, int mostPixelsAcross);

} // namespace kostka
