#pragma once

#include "libgame/combat/bestiary/import/text/BlockDraft.h"

/// The traits and actions of a D&D stat block.
namespace kostka::combat {

/// What stands under a heading such as "Bonus Actions".
std::optional<FeatureKind> sectionOfHeading(const QString& text);

/// Whether the line looks like "Pack Tactics. The wolf has…".
bool beginsNamedEntry(const TextLine& line);

/// Adds them to the draft, and passes over the prose around them.
void readFifthEditionEntries(const QList<TextLine>& lines, BlockDraft& draft);

} // namespace kostka::combat
