#pragma once

#include "libgame/combat/Encounter.h"

/// How places join and leave the ring, and how the turn goes round it. It knows no game system.
namespace kostka::combat::ring {

/// Puts a combatant before the first one with a lower initiative, or last.
void placeByInitiative(Encounter& encounter, CombatantId id);

/// Puts an effect right after the present turn, behind others made in that turn. With nobody acting, at the top.
void placeEffect(Encounter& encounter, EffectId id);

/// Whether passing the turn would reach anyone or anything that acts.
bool hasActor(const Encounter& encounter);

/// Moves the turn to the next place that acts, passing and ending effects on the way.
void passTurn(Encounter& encounter);

/// Takes places off the ring. If one of them is acting, the turn passes on.
void leave(Encounter& encounter, const QList<Place>& places);

/// Puts a combatant right after the present turn, and makes it act.
void stepIn(Encounter& encounter, CombatantId id);

} // namespace kostka::combat::ring
