#pragma once

#include "libgame/battle/Scenario.h"

/// What the scenario editor does. Each edit takes a valid scenario, and gives a valid one or a refusal.
namespace kostka::battle {

/// The rows of a side's outer column that hold neither a stack nor an obstacle.
QList<int> vacantRows(const Scenario& scenario, Faction side);

/// The places in the scenario's lists.
std::optional<qsizetype> stackStartingAt(const Scenario& scenario, Hex hex);
std::optional<qsizetype> obstacleAt(const Scenario& scenario, Hex hex);

/// A name that is changed or removed takes its translations with it, so they never meet words that are typed later.
Scenario withoutUnusedTranslations(Scenario scenario);

/// The copy is the last stack, and stands as far from the others of its side as it can.
Result<Scenario> withStackCopied(Scenario scenario, qsizetype index);
Result<Scenario> withStack(Scenario scenario, qsizetype index, const Deployment& stack);
Result<Scenario> withoutStack(Scenario scenario, qsizetype index);

/// The type brings the translations of its name from the scenario that it comes from.
Result<Scenario> withUnitTypeAdded(Scenario scenario, const UnitType& type,
                                   const ContentTranslations& translations = {});
Result<Scenario> withUnitType(Scenario scenario, UnitTypeId id, const UnitType& type);

/// The stacks of that type go with it.
Result<Scenario> withoutUnitType(Scenario scenario, UnitTypeId id);

/// It replaces any obstacle on its hex.
Result<Scenario> withObstacle(Scenario scenario, const Obstacle& obstacle);
Result<Scenario> withoutObstacle(Scenario scenario, Hex hex);

/// Each army takes its flag to the other end of the field, half a turn round, and so to the other player.
Result<Scenario> withSidesSwapped(Scenario scenario);

} // namespace kostka::battle
