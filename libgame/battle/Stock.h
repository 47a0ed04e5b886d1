#pragma once

#include "libgame/battle/Scenario.h"

/// The unit types, obstacles and scenarios that come with Kostka.
namespace kostka::battle {

struct StockUnit
{
    enum class Gait { OnFoot, Motorised };

    UnitType type;
    Gait gait = Gait::OnFoot;
};

struct StockObstacle
{
    QString picture;
    Text title;
    int overhang = 0; ///< at which the picture has its true proportions
};

const QList<StockUnit>& stockUnits();
const QList<StockObstacle>& stockObstacles();

/// Null if we have no picture of that name.
const StockUnit* stockUnitPictured(const QString& picture);
const StockObstacle* stockObstaclePictured(const QString& picture);

/// The first is defaultScenario().
QList<Scenario> stockScenarios();

} // namespace kostka::battle
