#pragma once

#include "editors/common/Editor.h"

namespace kostka::battle {

TabSpec tabSpec();

} // namespace kostka::battle
