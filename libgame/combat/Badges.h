#pragma once

#include "libgame/combat/Table.h"

/// What the game master's list says of a fight, in the window and in the terminal alike.
namespace kostka::combat {

/// Combatants and the effects that have turns, from the top of the round; then whoever delays.
QList<RingPlace> rowsOf(const Encounter& encounter);

enum class BadgeKind { Danger, State, Passive, Active, Cooldown, Secret };

/// A state or an effect, in a word or two.
struct Badge
{
    BadgeKind kind = BadgeKind::State;
    Text text;
    std::optional<EffectId> effect;
};

QList<Badge> badgesOf(const Encounter& encounter, CombatantId id);

/// "3 rounds left", or "until the end of the next turn of Ann".
Text durationOf(const Encounter& encounter, const Effect& effect);

/// For a hover: how long the effect lasts, how it ends, and what it does. Plain text, a line for each.
QString explanationOf(const Encounter& encounter, const Effect& effect);

/// What the condition or common effect of that name does, or nothing.
QString explanationOf(Rules rules, const QString& effectName);

/// "12 / 20 +5", with the temporary ones last.
QString hitPointsText(const Combatant& combatant);

Text titleOf(StoredKind kind);

/// A party's members, a paused fight's round, or how hard an encounter is for the party in `fight`.
Text noteOn(const Stored& entry, const Encounter& fight);

} // namespace kostka::combat
