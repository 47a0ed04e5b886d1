#pragma once

#include "libgame/combat/creature/DamageType.h"
#include "libgame/core/Dice.h"

namespace kostka::combat {

/// Something in a stat block that can be rolled.
struct DiceInText
{
    qsizetype start = 0;
    qsizetype length = 0;
    Dice dice;
    bool isCheck = false;                  ///< a bonus to a d20, such as "+4 to hit"
    DamageType type = DamageType::Untyped; ///< the one that is named right after it
};

/// From the left to the right.
QList<DiceInText> findDice(const QString& text);

} // namespace kostka::combat
