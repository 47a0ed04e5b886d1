#pragma once

#include "libgame/combat/bestiary/import/text/BlockDraft.h"
#include "libgame/combat/creature/reading/SpellReader.h"

namespace kostka::combat {

/// A spell of D&D as the books and D&D Beyond print it. `draft` gets the lines that were read.
SpellText readSpellBlock(const QList<TextLine>& lines, bool hasNameLine, BlockDraft& draft);

} // namespace kostka::combat
