#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/rules/Rules.h"

namespace kostka::combat {

enum class MonsterVariant { RatingUp, RatingDown, Tougher, Weaker };

inline constexpr std::array allVariants{MonsterVariant::RatingUp, MonsterVariant::RatingDown, MonsterVariant::Tougher,
                                        MonsterVariant::Weaker};

/// For a menu.
Text titleOf(MonsterVariant variant);

/// The stat block keeps its name. Where the rules have elite and weak creatures, those are a rating up and down.
Result<Creature> variantOf(const Creature& creature, MonsterVariant variant, Rules rules);

/// "Goblin (tough)". The opposite variant takes such a mark off again.
QString nameOfVariant(const QString& name, MonsterVariant variant);

} // namespace kostka::combat
