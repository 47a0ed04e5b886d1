#pragma once

#include "libgame/combat/creature/ActionRules.h"

namespace kostka::combat {

/// What a spell gains for every `step` levels of its slot above its own. A cantrip gains it at the caster's levels
/// 5, 11 and 17. Damage and healing are added to the first part that the spell has.
struct Scaling
{
    int step = 1;
    Dice damage;
    bool raisesAllDamage = false; ///< every part, and what it deals on later turns
    Dice healing;
    Dice temporaryHitPoints;
    int maxHitPoints = 0;
    int repeats = 0;

    static Description<Scaling> describe();
    bool operator==(const Scaling&) const = default;
};

struct Spell
{
    QString name;
    int level = 0;
    QString school;
    QString castingTime;
    QString range;
    QString components; ///< "V, S, M"
    QString duration;
    int rounds = 0; ///< 0 if it is over at once, or lasts until it is ended
    bool concentration = false;
    bool ritual = false;

    ActionRules rules;
    int repeats = 1;           ///< rays or darts, each with its own roll and target
    bool addsModifier = false; ///< the caster's, to the healing or to the first part of the damage
    Scaling scaling;

    QString summary; ///< in Kostka's own words; translated in the catalogue of rules
    QString text;    ///< the words of an import

    static Description<Spell> describe();
    bool operator==(const Spell&) const = default;
};

} // namespace kostka::combat
