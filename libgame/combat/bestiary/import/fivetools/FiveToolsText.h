#pragma once

#include "libgame/combat/bestiary/import/Node.h"

/// 5etools marks its text with tags such as {@hit 5}, and nests it in entries, lists and tables.
namespace kostka::combat {

/// What 5etools shows for the tags.
QString withoutTags(const QString& text);

/// Of a text, an entry or a list of them, with a line for each paragraph, item or row.
QString textOfEntries(const Node& entries);

} // namespace kostka::combat
