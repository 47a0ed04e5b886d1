#pragma once

#include "libgame/combat/Creature.h"

namespace kostka::combat {

/// The creatures of another program's file, in file order, and the records that could not be read.
struct Import
{
    QList<Creature> creatures;
    QList<Error> problems;
};

/// Whether the file looks like one that importCreatures() knows, even if it is damaged.
bool looksLikeCreatures(const QByteArray& bytes);

/// Recognises the format by content. One bad record is a problem; finding no creature is an error.
Result<Import> importCreatures(const QByteArray& bytes);

} // namespace kostka::combat
