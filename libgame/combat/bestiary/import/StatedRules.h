#pragma once

#include "libgame/combat/creature/Creature.h"

/// What a file says of a feature in fields of its own, beside the text.
namespace kostka::combat {

struct StatedRules
{
    ActionRules rules;
    std::optional<Spellcasting> casting;
    bool isWhole = false; ///< the text was made from these, and says no more

    bool operator==(const StatedRules&) const = default;
};

/// One part, or none if `dice` are no dice. An unknown type is left out.
QList<DamagePart> statedDamage(const QString& dice, const QString& type = {});

/// Adds what the text did not give. The text comes first, because it says when a save or damage applies.
void fillIn(ActionRules& read, const ActionRules& stated, const QString& text, FeatureKind kind = FeatureKind::Action);
void fillIn(Feature& feature, const StatedRules& stated);

/// The spells that no feature lists become a trait of their own. For a character, they are all that it casts.
void addUnlistedSpells(Creature& creature, Spellcasting casting);

} // namespace kostka::combat
