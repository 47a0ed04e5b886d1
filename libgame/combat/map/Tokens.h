#pragma once

#include "libgame/combat/ring/Encounter.h"

/// Combatants on the map. The encounter must have one.
namespace kostka::combat {

/// The squares that a combatant's token takes: one, or more for a large creature.
QRect squaresOf(const Encounter& encounter, CombatantId id);

QPointF middleOf(const QRect& squares);

/// Where the characters look from. Those in `without` are left out, such as one that is being dragged.
QList<QPointF> eyesOf(const Encounter& encounter, const QList<CombatantId>& without = {});

/// Whether the middle of any of those squares is in the mask.
bool touches(const FogMask& mask, const QRect& squares);

/// Gives everyone a token, and works out what the characters see. Returns the enemies that had none.
QList<CombatantId> placeTokens(Encounter& encounter);

/// Does that, and hides enemies until they have been seen. It follows every command, and needs no map.
void settleMap(Encounter& encounter);

/// settleMap() then places them anew.
void takeTokensOff(Encounter& encounter);

} // namespace kostka::combat
