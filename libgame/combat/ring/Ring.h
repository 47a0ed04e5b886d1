#pragma once

#include "libgame/combat/ring/Encounter.h"

/// How places join and leave the ring, and how the turn goes round it. It knows no game system: it asks the RuleSet.
namespace kostka::combat::ring {

enum class RelativeOrder { Before, After };

/// Puts a combatant or a lair, on the ring or not, before the first one with a lower initiative.
void placeByInitiative(Encounter& encounter, const RingPlace& place);

/// Puts an effect right after the present turn, behind others made in that turn. With nobody acting, at the top.
void placeEffect(Encounter& encounter, EffectId id);

/// Moves places, in their order, next to another. Their initiative follows, so that newcomers still find their place.
void move(Encounter& encounter, const QList<RingPlace>& places, RelativeOrder position, const RingPlace& beside);

/// Rolls everyone's initiative, and orders the ring by it. Effects follow whoever made them. Nobody must be acting.
void rerollInitiative(Encounter& encounter);

/// Whether passing the turn would reach anyone or anything that acts.
bool hasActor(const Encounter& encounter);

/// Ends the present turn, and moves on to the next place that acts, passing and ending effects on the way.
void passTurn(Encounter& encounter);

/// Takes combatants and effects out of the fight. If one of them is acting, the turn passes on.
void remove(Encounter& encounter, const QList<RingPlace>& places);
void endEffects(Encounter& encounter, const QList<EffectId>& ids);

/// The acting combatant waits, and the turn passes on.
void delay(Encounter& encounter);

/// Ends the present turn. The delaying combatant acts now, and here from now on.
void stepIn(Encounter& encounter, CombatantId id);

} // namespace kostka::combat::ring
