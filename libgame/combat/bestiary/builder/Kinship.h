#pragma once

#include "libgame/combat/creature/Creature.h"

#include <climits>

/// Which monsters are met together. It goes by the English words of their stat blocks.
namespace kostka::combat {

/// What is compared of a creature.
struct MonsterProfile
{
    explicit MonsterProfile(const Creature& creature);

    std::optional<CreatureKind> kind;
    QStringList family;    ///< the words of its name, without those for size, age and the like
    QStringList tags;      ///< such as "goblinoid" or "devil"
    QStringList languages; ///< other than Common
    QList<Habitat> habitats;

    bool isGood = false;
    bool isEvil = false;
    bool isLegendary = false;
    bool isKeptAsPet = false;
    bool isBoundToWater = false;

    /// How many of its size and type are believable in one place.
    int mostTogether = INT_MAX;

    /// It can hurt, has a rating above 0, and is neither good nor a farm animal.
    bool isLikelyFoe = false;
};

/// From the loosest to the closest.
enum class Kinship {
    None,
    Neighbours, ///< they only share a habitat
    Pet,        ///< the second is an animal that the first would keep
    Allies,     ///< of one type, with a tongue or a cause in common
    Family,     ///< goblins and their boss
};

Kinship kinshipOf(const MonsterProfile& leader, const MonsterProfile& other);

} // namespace kostka::combat
