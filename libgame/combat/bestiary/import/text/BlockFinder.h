#pragma once

#include "libgame/combat/bestiary/import/text/Markdown.h"

#include <optional>

namespace kostka::combat {

enum class BlockLayout { FifthEdition, Pathfinder1, Pathfinder2, Spell };

/// A stat block or a spell among the lines of a text. It ends before the next one, or sooner.
struct FoundBlock
{
    BlockLayout layout = BlockLayout::FifthEdition;
    qsizetype first = 0;
    bool hasNameLine = true; ///< which is then the first
};

QList<FoundBlock> findBlocks(const QList<TextLine>& lines);

/// "Large fiend (demon), chaotic evil".
struct SizeLine
{
    QString before; ///< words that stand before it in the line
    QString size;
    QString type;
    QString alignment;
};

std::optional<SizeLine> sizeLineOf(const QString& text);

} // namespace kostka::combat
