#pragma once

#include "libgame/battle/Scenario.h"

/// The unit types, obstacles and scenarios that come with Kostka.
namespace kostka::battle {

enum class Gait { OnFoot, Motorised };

struct StockObstacle
{
    QString picture;
    Text title;
    int overhang = 0; ///< at which the picture has its true proportions
};

const QList<StockObstacle>& stockObstacles();

/// Null if we have no picture of that name.
const StockObstacle* stockObstaclePictured(const QString& picture);

/// Empty if we have no picture of that name.
std::optional<Gait> gaitOfUnitPictured(const QString& picture);

/// The numbered files of resources/scenarios. The first is defaultScenario().
const QList<Scenario>& stockScenarios();

/// The scenario whose unit types the editor offers, one for each of our pictures.
const Scenario& stockUnits();

/// Whether it is the name of one of those scenarios or unit types.
bool isStockName(const QString& name);

} // namespace kostka::battle
