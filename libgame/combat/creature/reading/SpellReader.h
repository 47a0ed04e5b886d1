#pragma once

#include "libgame/combat/creature/Spell.h"

namespace kostka::combat {

/// A spell as it is printed, in English and without markup.
struct SpellText
{
    QString name;
    int level = 0;
    QString school;
    QString castingTime;
    QString range;
    QString components;
    QString duration;
    bool concentration = false; ///< also read from the duration
    bool ritual = false;        ///< also read from the casting time
    QString text;               ///< with what it gains at higher levels
};

/// Reads the attack or the save, the damage, healing and conditions, and how they grow. It keeps the text as it is.
Spell readSpell(const SpellText& printed);

} // namespace kostka::combat
