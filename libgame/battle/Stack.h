#pragma once

#include "libgame/battle/Hex.h"
#include "libgame/core/Id.h"

namespace kostka::battle {

/// The Soviets start in the left column, the Germans in the right one.
enum class Faction { Soviet, German };

constexpr Faction opponentOf(Faction side)
{
    return side == Faction::Soviet ? Faction::German : Faction::Soviet;
}

/// What one unit can do.
struct Figures
{
    int attack = 1;
    int defence = 1;
    int hitPoints = 1;
    int range = 1; ///< hexes a turn
    bool ranged = false;

    static Description<Figures> describe();
    bool operator==(const Figures&) const = default;
};

/// A stack's place in the order of acting. It stays the same when other stacks fall.
using StackId = Id<struct StackTag>;

/// Units of one type on one hex. Only the top one can be wounded.
struct Stack
{
    static constexpr int mostUnits = 255;
    static constexpr int mostPerSide = 5;

    Faction side = Faction::Soviet;
    Hex at;
    int count = 0;
    int topHitPoints = 0;
    Figures figures;

    bool isAlive() const { return count > 0; }
    int totalHitPoints() const { return isAlive() ? (count - 1) * figures.hitPoints + topHitPoints : 0; }

    /// What decides a battle that ends by quiet rounds. A wounded unit counts in full.
    int strength() const;

    /// The formula's damage, even if the target has less left.
    int damageTo(const Stack& target) const;

    [[nodiscard]] Stack afterDamage(int damage) const;

    bool operator==(const Stack&) const = default;
};

} // namespace kostka::battle
