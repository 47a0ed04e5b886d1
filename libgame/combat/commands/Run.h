#pragma once

#include "libgame/combat/commands/Commands.h"

/// The commands' work, for this folder only. A refusal may leave the encounter half changed; after() works on a copy.
namespace kostka::combat::commands {

Result<> run(Encounter& encounter, const AddCombatant& add);
Result<> run(Encounter& encounter, const AddCreatures& add);
Result<> run(Encounter& encounter, const Remove& remove);
Result<> run(Encounter& encounter, const Revise& revise);
Result<> run(Encounter& encounter, const SetHidden& set);

Result<> run(Encounter& encounter, const Start& start);
Result<> run(Encounter& encounter, const NextTurn& next);
Result<> run(Encounter& encounter, const SetInitiative& set);
Result<> run(Encounter& encounter, const MoveInOrder& move);
Result<> run(Encounter& encounter, const Delay& delay);
Result<> run(Encounter& encounter, const Ready& ready);
Result<> run(Encounter& encounter, const Resume& resume);

Result<> run(Encounter& encounter, const Damage& damage);
Result<> run(Encounter& encounter, const Heal& heal);
Result<> run(Encounter& encounter, const GiveTemporary& give);
Result<> run(Encounter& encounter, const RollAgainstDeath& roll);
Result<> run(Encounter& encounter, const Stabilise& stabilise);

Result<> run(Encounter& encounter, const AddEffect& add);
Result<> run(Encounter& encounter, const EndEffects& end);
Result<> run(Encounter& encounter, const DropConcentration& drop);
Result<> run(Encounter& encounter, const ToggleLair& toggle);
Result<> run(Encounter& encounter, const UseFeature& use);
Result<> run(Encounter& encounter, const Recharge& recharge);
Result<> run(Encounter& encounter, const SpendLegendary& spend);

Result<> run(Encounter& encounter, const RollDice& roll);
Result<> run(Encounter& encounter, const Dismiss& dismiss);
Result<> run(Encounter& encounter, const SetRules& set);
Result<> run(Encounter& encounter, const EndFight& end);
Result<> run(Encounter& encounter, const TakeRest& rest);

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

/// The tracker's roll stands in for each character until its player gives one.
void awaitPlayersRolls(Encounter& encounter);

} // namespace kostka::combat::commands
