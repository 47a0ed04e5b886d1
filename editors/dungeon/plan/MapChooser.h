#pragma once

#include "editors/dungeon/EditingContext.h"

#include <QWidget>

/// Fields that show and set which part of the adventure is on the editing context.
namespace kostka::dungeon {

QWidget* makeMapChooser(EditingContext& editing, const QString& name);
QWidget* makeLayerChooser(EditingContext& editing, const QString& name);

} // namespace kostka::dungeon
