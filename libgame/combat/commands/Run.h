#pragma once

#include "libgame/combat/commands/Commands.h"

/// Checks and steps that several commands share.
namespace kostka::combat {

Result<> checkRange(int value, int least, int most);
Result<> checkTargets(const Encounter& encounter, const QList<CombatantId>& targets);

Result<> checkCanAct(const Encounter& encounter, CombatantId id);

/// Each once, in the order given.
QList<CombatantId> distinct(const QList<CombatantId>& ids);

/// Dice are logged, and never come to less than `least`; a plain number outside the range is refused.
Result<int> rollAmount(Encounter& encounter, const Dice& dice, int least = 0, int most = largestFigure);

void dropPrompts(Encounter& encounter, CombatantId id, const QList<Reminder>& kinds);

/// Gives combatants of another encounter ids, free names and places in this one. Those of one group roll together.
Result<> bringIn(Encounter& encounter, Encounter from, Role role);

/// Marks each character's initiative as a placeholder, until its player gives a roll.
void awaitPlayersRolls(Encounter& encounter);

} // namespace kostka::combat
