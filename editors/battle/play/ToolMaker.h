#pragma once

#include "editors/common/widgets/Actions.h"

namespace kostka::battle {

/// Makes an action that is also in the Tools menu, which gives it its shortcut.
using ToolMaker = std::function<QAction*(const ActionSpec&, const std::function<void()>& work)>;

} // namespace kostka::battle
