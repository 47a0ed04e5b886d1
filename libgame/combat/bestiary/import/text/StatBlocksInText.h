#pragma once

#include "libgame/combat/bestiary/import/Import.h"

#include <QMap>

#include <stop_token>

/// Stat blocks and spells in plain text or Markdown, with any prose between them.
namespace kostka::combat {

/// What was made of a text, line by line. Lines count from 1.
struct TextReading
{
    Import import;
    QList<int> creatureLines; ///< where each creature begins
    QList<int> spellLines;
    QList<bool> isRead;      ///< by line; the others are prose, markup or empty
    QMap<int, Text> remarks; ///< the lines that were not understood; `import` has them too
};

/// It may find nothing. It fails only beyond a limit.
Result<TextReading> readStatBlocksInText(const QString& text, const std::stop_token& stop = {});

/// JSON and XML never do, whatever their strings hold.
bool holdsStatBlocks(const QString& text);

} // namespace kostka::combat
