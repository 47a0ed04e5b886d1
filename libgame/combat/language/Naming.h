#pragma once

#include "libgame/core/Result.h"

#include <QStringList>

namespace kostka::combat {

/// The index of the name that `typed` means: the very name, or else the only one that it begins or shortens,
/// as "g2" does "Goblin 2". Letter case and accents do not matter. Of several equal names it is the first.
Result<qsizetype> pickName(const QString& typed, const QStringList& names);

/// The same, but "gob*" means all that begin so.
Result<QList<qsizetype>> pickNames(const QString& typed, const QStringList& names);

/// Why `typed` picks none of the English names and none of the translated ones: it is unknown, or ambiguous.
Error whyNeither(const QString& typed, const QStringList& names, const QStringList& titles);

} // namespace kostka::combat
