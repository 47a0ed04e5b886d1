#pragma once

#include "editors/common/Settings.h"

namespace kostka {

/// Gives the whole application its light or dark colours. Theme::System picks the one that the desktop started it with.
void applyTheme(Theme theme);

} // namespace kostka
