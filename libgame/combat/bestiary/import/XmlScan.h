#pragma once

#include "libgame/core/Result.h"

namespace kostka::combat {

/// Whether an element of this name is one creature.
bool isCreatureElement(QByteArrayView name);

/// Goes through the tags of UTF-8 XML many times faster than a parser, and refuses what is nested too deep, or has too
/// many elements, creatures or uses of its own entities. It does not look for damage.
Result<> scanXml(QByteArrayView xml);

} // namespace kostka::combat
