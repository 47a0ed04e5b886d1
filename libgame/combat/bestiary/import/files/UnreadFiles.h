#pragma once

#include "libgame/core/Result.h"

namespace kostka::combat {

/// Fails for a file of a known kind from which no creatures are read. The error says what the file is, and what to do.
Result<> checkKindOfFile(const QByteArray& bytes);

} // namespace kostka::combat
