#pragma once

#include "editors/dungeon/render/plan/PlanModel.h"

namespace kostka::dungeon {

/// Paints the paper, the grid, floors and walls. `ghosts` are sectors of another layer, which show faintly.
/// A row of cells has only a few different lines of pixels, so each is worked out once and then copied.
void paintGround(const PlanPixels& pixels, const PlanInks& inks, const PlanModel& model,
                 const std::vector<SectorId>& sectors, const std::vector<SectorId>& ghosts);

} // namespace kostka::dungeon
