#pragma once

#include "libgame/combat/commands/Commands.h"

/// Checks and steps that several commands share.
namespace kostka::combat {

Result<> checkRange(int value, int least, int most);
Result<> checkTargets(const Encounter& encounter, const QList<CombatantId>& targets);

Result<> checkRoomFor(const Encounter& encounter, qsizetype count);
Result<> checkCanAct(const Encounter& encounter, CombatantId id);

/// Refuses a plain number that is no amount of damage.
Result<> checkAmount(const Dice& dice);

/// The verdicts that such a roll can have under the fight's rules.
QList<Degree> degreesOf(const Encounter& encounter, CheckKind kind);
Result<> checkDegree(const Encounter& encounter, CheckKind kind, Degree degree);

/// Each once, in the order given.
QList<CombatantId> distinct(const QList<CombatantId>& ids);

/// Dice are logged, and never come to less than `least`; a plain number outside the range is refused.
Result<int> rollAmount(Encounter& encounter, const Dice& dice, int least = 0, int most = largestFigure);

/// The feature must exist. One with no limit needs none.
Result<> spendUse(Encounter& encounter, CombatantId id, FeatureId feature);

/// Its index among the fight's stat blocks, to which it is added if need be.
CreatureId keepStatBlock(Encounter& encounter, const Creature& creature);

/// Gives a combatant another stat block. One that nobody else uses is overwritten, so that edits do not pile up.
void replaceStatBlock(Encounter& encounter, CombatantId id, const Creature& creature);

void dropPrompts(Encounter& encounter, CombatantId id, const QList<Reminder>& kinds);

/// Gives combatants of another encounter ids, free names and places in this one. Those of one group roll together.
Result<> bringIn(Encounter& encounter, Encounter from, Role role);

/// Rolls anew for all in the fight. A character's roll is a placeholder, until its player gives one.
void awaitPlayersRolls(Encounter& encounter);

} // namespace kostka::combat
