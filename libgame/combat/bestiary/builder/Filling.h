#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

struct FillRequest
{
    Rules rules = Rules::Fifth2014;
    QList<int> levels;  ///< of the party
    qsizetype band = 0; ///< indexes bandsOf()
    quint64 seed = 0;
};

/// Adds at most three kinds of monster that belong together, and with those that the encounter has, until it is of the
/// wanted difficulty. `allowed` indexes `creatures`. The same arguments give the same encounter on every platform.
Result<Encounter> filled(const Encounter& encounter, const QList<Creature>& creatures, QList<qsizetype> allowed,
                         const FillRequest& request);

} // namespace kostka::combat
