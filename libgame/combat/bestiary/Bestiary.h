#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/Spell.h"
#include "libgame/combat/rules/Rules.h"
#include "libgame/core/files/FileFormat.h"

namespace kostka::combat {

inline constexpr FileFormat bestiaryFormat{"kostka-bestiary", 2, "json"};

/// The creatures that a user has imported or made. A name is no key, because books differ on one monster:
/// a creature is known by its whole stat block.
struct Bestiary
{
    QList<Creature> creatures;
    QList<QList<Creature>> removals; ///< what can be restored, as it was removed together; the newest last
    QList<Creature> hiddenBuiltIns;  ///< those of the removals that were never its own

    QList<Spell> spells; ///< known by name, in any letter case

    /// Those of `others` that it does not hold, each once.
    QList<Creature> newAmong(const QList<Creature>& others) const;

    /// Adds those that are new, and returns how many. Adding a removed creature restores it.
    qsizetype merge(const QList<Creature>& others);

    /// Built-in creatures can be removed too.
    void remove(const QList<Creature>& unwanted);

    /// Those of `others` that it does not hold as they are.
    QList<Spell> newSpellsAmong(const QList<Spell>& others) const;

    /// Each replaces the spell of its name.
    void mergeSpells(const QList<Spell>& others);

    /// Its own creatures, and the built-in ones whose names it neither uses nor has removed.
    QList<Creature> withBuiltIn(Rules rules) const;
};

/// JSON with a line for each creature and spell, which importCreatures() reads back unchanged.
QByteArray writeBestiary(const QList<Creature>& creatures, const QList<Spell>& spells = {});

} // namespace kostka::combat
