#pragma once

#include "libgame/combat/ring/Encounter.h"

/// What a rest does to a character's hit dice and slots.
namespace kostka::combat {

/// Spends the largest first. If they are rolled, each heals, and those that are not needed are kept.
Result<> spendHitDice(Encounter& encounter, CombatantId id, int count, bool areRolled);
/// As many as a long rest gives back, the largest first.
void regainHitDice(Encounter& encounter, CombatantId id);
/// Those that return with a short rest, as a warlock's do.
void regainPactSlots(Encounter& encounter, CombatantId id);

} // namespace kostka::combat
