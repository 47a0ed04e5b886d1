#pragma once

#include "libgame/combat/commands/Commands.h"

namespace kostka::combat {

/// What a game master means by the name of an effect, typed in English or in the user's language. It has no targets.
///
/// A number after it is a level if the condition has levels ("exh2"), and otherwise rounds ("Bless 10"), unless
/// `hasDuration` says that those are given elsewhere. A known spell or effect brings its changes, and "Bleed 1d6" its
/// damage. Anything else lasts until it is removed.
AddEffect effectMeantBy(Rules rules, const QString& typed, bool hasDuration = false);

/// The English name of a condition or a spell that was typed in the user's language. Any other stays as it is.
QString storedEffectName(Rules rules, const QString& typed);

/// The conditions and then the common effects of the rules, by their English names. effectTitle() translates them.
QStringList effectNamesOf(Rules rules);

} // namespace kostka::combat
