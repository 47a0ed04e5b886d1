#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/core/files/FileFormat.h"

namespace kostka::combat {

inline constexpr FileFormat bestiaryFormat{"kostka-bestiary", 1, "json"};

/// The creatures that a user has imported or made. A name is no key, because books differ on one monster:
/// a creature is known by its whole stat block.
struct Bestiary
{
    QList<Creature> creatures;
    QList<QList<Creature>> removals; ///< what can be restored, as it was removed together; the newest last

    /// Those of `others` that it does not hold, each once.
    QList<Creature> newAmong(const QList<Creature>& others) const;

    /// Adds those that are new, and returns how many. Adding a removed creature restores it.
    qsizetype merge(const QList<Creature>& others);

    /// Starters can be removed too.
    void remove(const QList<Creature>& unwanted);

    /// Its own creatures, and the starters that are not removed and whose names they do not use.
    QList<Creature> withStarters() const;
};

/// JSON with a line for each creature, which importCreatures() reads back unchanged.
QByteArray writeBestiary(const QList<Creature>& creatures);

} // namespace kostka::combat
