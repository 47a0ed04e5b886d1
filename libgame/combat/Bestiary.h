#pragma once

#include "libgame/combat/Creature.h"
#include "libgame/core/FileFormat.h"

namespace kostka::combat {

inline constexpr FileFormat bestiaryFormat{"kostka-bestiary", 1, "json"};

/// The creatures that a user has imported.
struct Bestiary
{
    QList<Creature> creatures;

    /// Adds those that it does not hold already, and returns how many. A name is no key: books differ on one monster.
    qsizetype merge(const QList<Creature>& others);

    /// Its own creatures and the starters whose names they do not use.
    QList<Creature> withStarters() const;

    static Description<Bestiary> describe();
};

QByteArray writeBestiary(const Bestiary& bestiary);
Result<Bestiary> readBestiary(const QByteArray& bytes);

} // namespace kostka::combat
