#include "libgame/dungeon/play/state/Outfit.h"

namespace kostka::dungeon {

Text titleOf(BodyPlace place)
{
    switch (place) {
    case BodyPlace::Head: return translate("Dungeon", "On the head");
    case BodyPlace::Neck: return translate("Dungeon", "Round the neck");
    case BodyPlace::Body: return translate("Dungeon", "On the upper body");
    case BodyPlace::Legs: return translate("Dungeon", "On the legs");
    case BodyPlace::Feet: return translate("Dungeon", "On the feet");
    case BodyPlace::Robe: return translate("Dungeon", "As a robe");
    case BodyPlace::WeaponHand: return translate("Dungeon", "In the weapon hand");
    case BodyPlace::OtherHand: return translate("Dungeon", "In the other hand");
    case BodyPlace::FirstRing:
    case BodyPlace::SecondRing: return translate("Dungeon", "On a finger");
    case BodyPlace::Quiver: return translate("Dungeon", "In the quiver");
    case BodyPlace::Back: return translate("Dungeon", "As a pack");
    }
    return {};
}

QList<BodyPlace> bodyPlacesFor(const Adventure& adventure, ItemId item)
{
    const ItemKind* kind = adventure.itemKind(item);

    switch (kind ? kind->slot : Slot::None) {
    case Slot::Head: return {BodyPlace::Head};
    case Slot::Neck: return {BodyPlace::Neck};
    case Slot::UpperBody: return {BodyPlace::Body};
    case Slot::LowerBody: return {BodyPlace::Legs};
    case Slot::Feet: return {BodyPlace::Feet};
    case Slot::Robe: return {BodyPlace::Robe};
    case Slot::Hand: return {weaponOf(adventure, {.equipment = {item}}) ? BodyPlace::WeaponHand : BodyPlace::OtherHand};
    case Slot::BothHands: return {BodyPlace::WeaponHand, BodyPlace::OtherHand};
    case Slot::Ring: return {BodyPlace::FirstRing, BodyPlace::SecondRing};
    case Slot::Arrow: return {BodyPlace::Quiver};
    case Slot::Pack: return {BodyPlace::Back};
    default: return {};
    }
}

std::map<BodyPlace, ItemId> outfitOf(const Adventure& adventure, const Hero& hero)
{
    std::map<BodyPlace, ItemId> outfit;
    for (const ItemId item : hero.equipment) {
        for (const BodyPlace place : bodyPlacesFor(adventure, item)) {
            if (outfit.try_emplace(place, item).second && place == BodyPlace::FirstRing)
                break;
        }
    }
    return outfit;
}

Result<OutfitChange> tryOn(const Adventure& adventure, const Hero& hero, ItemId item)
{
    Hero dressed = hero;
    return wear(adventure, dressed, item).map([&](const QList<ItemId>& replaced) {
        return OutfitChange{replaced, statsOf(adventure, hero), statsOf(adventure, dressed)};
    });
}

} // namespace kostka::dungeon
