#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/JsonOutline.h"

/// A whole file of 5etools. Its records refer to each other, so they cannot be read one by one.
namespace kostka::combat {

bool isFiveToolsFile(const QList<JsonPart>& members);

/// Adds its monsters and spells.
void readFiveToolsFile(const QList<JsonPart>& members, Import& import);

/// If `text` is such a file, this adds those files of its folder that hold its originals, templates and lairs.
QString withFiveToolsNeighbours(QString&& text, const QString& path);

} // namespace kostka::combat
