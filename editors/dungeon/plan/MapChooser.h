#pragma once

#include "editors/dungeon/Workbench.h"

#include <QWidget>

/// Fields that show and set which part of the adventure is on the workbench.
namespace kostka::dungeon {

QWidget* makeMapChooser(Workbench& bench, const QString& name);
QWidget* makeLayerChooser(Workbench& bench, const QString& name);

} // namespace kostka::dungeon
