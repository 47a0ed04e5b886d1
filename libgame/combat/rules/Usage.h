#pragma once

#include "libgame/combat/ring/Encounter.h"

/// What is left of someone's limited abilities and spells.
namespace kostka::combat {

bool hasLairActions(const Creature& creature);

/// Whether it has more uses or legendary actions there.
bool isStrongerInLair(const Creature& creature);

bool isInLair(const Encounter& encounter, CombatantId id);

/// With the further ones of its lair, if it is there. 0 if there is no limit.
int usesOf(const Encounter& encounter, CombatantId id, FeatureId feature);
int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature);

/// Gives back the uses that return with one of `renewals`. A long rest also gives back slots and spells.
void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals);
/// Of the features that get one use back with a short rest.
void regainSingleUses(Encounter& encounter, CombatantId id);

/// The stat block's total, or the usual three if it has legendary actions and gives none.
int legendaryActionsOf(const Creature& creature);

/// The first feature with that rule.
std::optional<FeatureId> featureWith(const Creature& creature, TraitRule rule);

/// Whether its stat block has such a trait, and the rules apply it.
bool hasTraitRule(const Encounter& encounter, CombatantId id, TraitRule rule);

/// The feature, if it has a use of it left.
std::optional<FeatureId> legendaryResistanceOf(const Encounter& encounter, CombatantId id);

/// By level. A character's classes share theirs, and a monster's features each have their own.
QList<int> slotsFor(const Encounter& encounter, CombatantId id, const Spellcasting& casting);
/// Of a level from 1.
int slotsLeft(const Encounter& encounter, CombatantId id, const Spellcasting& casting, int level);

/// Of a spell with uses a day.
int castingsLeft(const Encounter& encounter, CombatantId id, const KnownSpell& spell);

} // namespace kostka::combat
