#pragma once

#include "libgame/combat/Import.h"

namespace kostka::combat {

/// Reads one monster or a list of them, in the old or the new layout of the 5e-database project.
Import readFifthEditionDatabase(const QJsonValue& json);

} // namespace kostka::combat
