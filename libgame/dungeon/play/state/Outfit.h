#pragma once

#include "libgame/dungeon/play/state/Party.h"

#include <map>

/// Where a hero wears each item, and what another item would change.
namespace kostka::dungeon {

enum class BodyPlace { Head, Neck, Body, Legs, Feet, Robe, WeaponHand, OtherHand, FirstRing, SecondRing, Quiver, Back };

Text titleOf(BodyPlace place);

/// Where it can go. Empty if it cannot be worn.
QList<BodyPlace> bodyPlacesFor(const Adventure& adventure, ItemId item);

/// An item for both hands is in both.
std::map<BodyPlace, ItemId> outfitOf(const Adventure& adventure, const Hero& hero);

struct OutfitChange
{
    QList<ItemId> replaced;
    Stats before{};
    Stats after{};
};

/// What would change if the hero put the item on, or why that cannot be done.
Result<OutfitChange> tryOn(const Adventure& adventure, const Hero& hero, ItemId item);

} // namespace kostka::dungeon
