#pragma once

#include "libgame/dungeon/model/Hero.h"
#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/play/state/Ids.h"
#include "libgame/dungeon/play/state/LastingEffect.h"

namespace kostka::dungeon {

/// A member of the party in play.
struct Hero
{
    static constexpr int highestLevel = 40;

    QString name;
    QString portrait;
    Stats stats{}; ///< their own, which grow with their level; statsOf() adds equipment and effects
    int health = 0;
    int mana = 0;
    int stamina = 0;
    int experience = 0;
    int level = 1;
    QList<ItemId> equipment; ///< each in the slot that its kind names
    QList<ScriptId> spells;
    QList<LastingEffect> effects;
    Rank rank = Rank::Front;
    bool isWoman = false;

    /// The fallen do nothing until they are healed or have rested. When all have fallen, the game is lost.
    bool isUp() const { return health > 0; }

    static Description<Hero> describe();
    bool operator==(const Hero&) const = default;
};

/// Rested and dressed. What the hero cannot wear goes into `pack`.
Hero heroFrom(const Adventure& adventure, const HeroKind& kind, QList<ItemId>& pack);

/// With equipment and lasting effects. What is in the quiver counts only with a ranged weapon.
Stats statsOf(const Adventure& adventure, const Hero& hero);

/// A hero has two hands and wears two rings; any other slot holds one item.
QList<ItemId> wornIn(const Adventure& adventure, const Hero& hero, Slot slot);

/// Null for bare hands.
const ItemKind* weaponOf(const Adventure& adventure, const Hero& hero);

/// Puts an item on, and returns what had to come off for it. Refuses what cannot be worn, or not by this hero.
Result<QList<ItemId>> wear(const Adventure& adventure, Hero& hero, ItemId item);

/// The experience at which a level is reached.
constexpr int experienceFor(int level)
{
    return 50 * level * (level - 1);
}

/// A roll from `least` to `most`, whichever is larger; never below 0.
int rollBetween(Random& random, int least, int most);

/// What is left of a blow after a roll of the defence.
int pastDefence(Random& random, const Stats& defender, int amount);

/// In percent, from -100, which doubles the harm, to 100.
int resistanceTo(const Stats& defender, script::Element element);

enum class Effectiveness {
    Normal,
    Weak, ///< the defender is weak to the element
    Resisted,
    Immune,
};

Effectiveness effectivenessOf(const Stats& defender, script::Element element);

/// Of the magic attack; None if there is none.
script::Element attackElementOf(const Stats& attacker);

/// What is left of a blow after the resistance to its element.
int pastResistance(const Stats& defender, int amount, script::Element element);

} // namespace kostka::dungeon
