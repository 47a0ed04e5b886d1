#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

/// Strength, magic, mobility and so on, in Skeldal's order. The last one holds the bits of lasting effects.
using Stats = std::array<int, 24>;

enum class ItemClass : quint16 {
    None,
    Melee,
    Thrown,
    Ranged,
    Armour,
    Wand,
    Potion,
    Water,
    Food,
    Special,
    Rune,
    Money,
    WrittenScroll,
    Dust,
    Other,
};

enum class Slot : quint16 { None, Pack, UpperBody, LowerBody, Head, Feet, Robe, Neck, Hand, BothHands, Ring, Arrow };

enum class WeaponClass : quint8 { Sword, Axe, Hammer, Staff, Dagger, Missile, Other };

/// The level of the party that a kind of item or monster suits.
Codec<int> levelCodec();

/// What all items of one kind have in common.
struct ItemKind
{
    static constexpr int lockpickNumber = -1; ///< as a key number

    QString name;
    QString description;
    Stats statChanges{};
    std::array<int, 4> leastStats{};
    int weight = 0;
    int capacity = 0;
    ItemClass itemClass = ItemClass::None;
    Slot slot = Slot::None;
    WeaponClass weaponClass = WeaponClass::Sword;
    bool hasReach = false; ///< it strikes from the back rank
    bool breaksOnImpact = false;
    bool existsOnlyInUse = false;
    int spell = 0;
    int mana = 0;
    int specialEvent = 0;
    int freeValue = 0;
    int keyNumber = 0; ///< -1 is a lockpick
    int price = 0;
    int level = 0; ///< of the party that it suits, or 0 if that is not said

    QString picture; ///< one of the author's, or empty
    int icon = 0;
    int appearance = 0;
    int sound = 0;
    std::array<int, 4> figurePositions{};
    std::array<int, 16> flightPictures{};
    int attackAnimation = 0;
    int hitFrame = 0;
    int nicheLift = 0;
    int book = 0;               ///< that opens when the item is used
    QByteArray spare;           ///< what an imported record holds beyond these fields
    bool isPlaceholder = false; ///< stands in for a kind that an import did not find

    static Description<ItemKind> describe();
    bool operator==(const ItemKind&) const = default;
};

/// An item, and those inside it.
struct PlacedItem
{
    ItemId kind;
    QList<ItemId> contents;

    static Description<PlacedItem> describe();
    bool operator==(const PlacedItem&) const = default;
};

/// The items in one corner of a sector's floor.
struct Pile
{
    Place corner;
    QList<PlacedItem> items;

    static Description<Pile> describe();
    bool operator==(const Pile&) const = default;
};

/// A recess in a wall. Its rectangle is measured on a wall of 500 by 320, from the floor up.
struct Niche
{
    static constexpr int capacity = 8;

    Place side;
    int centreX = 0;
    int bottom = 0;
    int width = 0;
    int height = 0;
    QList<ItemId> items;
    QByteArray spare;

    static Description<Niche> describe();
    bool operator==(const Niche&) const = default;
};

} // namespace kostka::dungeon
