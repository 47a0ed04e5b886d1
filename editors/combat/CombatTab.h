#pragma once

#include "editors/common/Editor.h"

namespace kostka::combat {

TabSpec tabSpec();

} // namespace kostka::combat
