#pragma once

#include "editors/dungeon/render/plan/PlanModel.h"

#include <QPen>

namespace kostka::dungeon {

/// Paints a layer's wires, and the exits that lead afar. The work is bounded: in a crowded view the longest
/// become hairlines, then short stumps, and at last are left out.
void paintLinks(const PlanPixels& pixels, const PlanInks& inks, const PlanModel& model, int layer);

QPen penOf(LinkKind kind, const PlanInks& inks, double width);

/// The number of a sector, after an arrow if it lies `rise` layers up or down.
QString linkLabel(SectorId target, int rise);

} // namespace kostka::dungeon
