#pragma once

#include "editors/common/Editor.h"

namespace kostka::szewc {

TabSpec tabSpec();

} // namespace kostka::szewc
