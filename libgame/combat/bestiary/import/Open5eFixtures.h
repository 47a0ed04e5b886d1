#pragma once

#include <QString>

namespace kostka::combat {

/// Open5e's Creature.json has its actions and traits in two files beside it. If `text` is such a file, this puts them
/// into its records. A file of 5etools gets those that it copies from.
/// Any other text, or one whose neighbours cannot be read, comes back as it is.
QString withNeighbouringFiles(QString&& text, const QString& path);

} // namespace kostka::combat
