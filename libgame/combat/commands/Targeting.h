#pragma once

#include "libgame/combat/commands/Commands.h"

/// What must be known before an action or a spell can be carried out.
namespace kostka::combat {

using ActionCommand = std::variant<UseFeature, CastSpell>;

enum class Targeting {
    Nobody, ///< it is only spent, or works on whoever does it
    One,    ///< usually; it takes more if they are given
    Several,
};

CombatantId actorOf(const ActionCommand& action);

/// Of a multiattack, those of its first attack.
ActionRules rulesOf(const Encounter& encounter, const ActionCommand& action);

Targeting targetingOf(const Encounter& encounter, const ActionCommand& action);

/// Whether the feature has a roll, an outcome or a use to spend.
bool canBeUsed(const Feature& feature);

/// Whether it has an attack, a save or damage, so that nobody would aim it at themselves.
bool isHostile(const ActionRules& rules);

/// Whether the spell needs a DC, an attack bonus or a modifier that is not known of its caster.
bool lacksFigures(const Encounter& encounter, const CastSpell& cast);

/// Whether the caster concentrates on this harmful spell already, so that it strikes again for free.
bool strikesAgain(const Encounter& encounter, const CastSpell& cast);

/// The built-in spells that change something in a fight, up to the highest that a character of that level can cast.
QList<const Spell*> fightingSpells(Rules rules, int characterLevel);

} // namespace kostka::combat
