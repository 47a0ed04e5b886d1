#pragma once

#include "editors/common/Editor.h"

namespace kostka::dungeon {

TabSpec tabSpec();

} // namespace kostka::dungeon
