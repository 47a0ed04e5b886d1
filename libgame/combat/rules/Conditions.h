#pragma once

#include "libgame/combat/ring/Encounter.h"

/// A condition is an effect with a known English name, which may be followed by a value, as in "Frightened 2".
namespace kostka::combat {

/// Whether it is a condition that nobody wants to have. Letter case and British or American spelling do not matter.
bool isHarmfulCondition(const QString& effectName);
bool isCalled(const Effect& effect, const QString& condition);

/// 1 if the name holds no number.
int valueOf(const Effect& effect);

/// Down, or under a condition that allows no actions.
bool isIncapacitated(const Encounter& encounter, CombatantId id);

/// An effect's name, translated if it is a condition.
Text effectTitle(const QString& name);

/// The English name of a condition that was typed in the user's language. Any other name stays as it is.
QString storedEffectName(const QString& typed);

/// The first condition whose English or translated name begins so.
std::optional<QString> conditionBeginningWith(Rules rules, const QString& letters);

struct Shorthand
{
    QString name;
    int rounds = 0;

    bool operator==(const Shorthand&) const = default;
};

/// "poi3" is Poisoned for three rounds. "Frightened 2" and "Bleed 1d6" are names.
std::optional<Shorthand> readShorthand(Rules rules, const QString& typed);

} // namespace kostka::combat
