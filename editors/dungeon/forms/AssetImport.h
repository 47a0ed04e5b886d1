#pragma once

#include "editors/dungeon/EditingContext.h"

#include <QSize>

namespace kostka::dungeon {

inline constexpr QSize thumbnailSize(128, 96);

/// Asks for files, checks them and copies them into the dungeon. `onAdded` gets the name of each one that was taken.
void askForAssets(QWidget* parent, EditingContext& editing, AssetKind kind,
                  const std::function<void(const QString&)>& onAdded = {});

} // namespace kostka::dungeon
