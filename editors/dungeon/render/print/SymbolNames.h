#pragma once

#include "editors/dungeon/render/plan/PlanSquare.h"
#include "editors/dungeon/render/print/PlanLabels.h"

namespace kostka::dungeon {

/// What a legend says. Empty for what needs no entry of its own.
Text legendNameOf(Symbol symbol);
Text legendNameOf(LinkKind kind);
Text legendNameOf(PlanLabel::Kind kind);

} // namespace kostka::dungeon
