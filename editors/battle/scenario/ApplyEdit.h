#pragma once

#include "editors/common/Document.h"
#include "libgame/battle/Scenario.h"

namespace kostka::battle {

/// Makes an edit an undo step, or tells the user why it was refused and returns false.
/// Either way, all parts of the editor show the scenario anew.
using ApplyEdit = std::function<bool(const Result<Scenario>& edited, const Step& step)>;

} // namespace kostka::battle
