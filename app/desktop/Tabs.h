#pragma once

#include "editors/common/Editor.h"

namespace kostka {

/// The tabs, in their order. This is the only place in the shell that names a game.
std::vector<TabSpec> allTabs();

} // namespace kostka
