#include "libgame/dungeon/model/Item.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Script.h"

namespace kostka::dungeon {
namespace {

Codec<ItemClass> itemClassCodec()
{
    using enum ItemClass;
    return codec::choice<ItemClass>(
        {
            {None, "none", translate("Dungeon", "No class")},
            {Melee, "melee", translate("Dungeon", "Melee weapon")},
            {Thrown, "thrown", translate("Dungeon", "Thrown weapon")},
            {Ranged, "ranged", translate("Dungeon", "Ranged weapon")},
            {Armour, "armour", translate("Dungeon", "Armour")},
            {Wand, "wand", translate("Dungeon", "Wand or magic scroll")},
            {Potion, "potion", translate("Dungeon", "Potion")},
            {Water, "water", translate("Dungeon", "Water")},
            {Food, "food", translate("Dungeon", "Food")},
            {Money, "money", translate("Dungeon", "Money")},
            {WrittenScroll, "written-scroll", translate("Dungeon", "Written scroll")},
            {Rune, "rune", translate("Dungeon", "Rune")},
            {Dust, "dust", translate("Dungeon", "Dust")},
            {Special, "special", translate("Dungeon", "Special item")},
            {Other, "other", translate("Dungeon", "Other item")},
        },
        UINT16_MAX);
}

Codec<Slot> itemSlotCodec()
{
    using enum Slot;
    return codec::choice<Slot>(
        {
            {None, "none", translate("Dungeon", "Not worn")},
            {Hand, "hand", translate("Dungeon", "In one hand")},
            {BothHands, "both-hands", translate("Dungeon", "In both hands")},
            {Head, "head", translate("Dungeon", "On the head")},
            {Neck, "neck", translate("Dungeon", "Round the neck")},
            {UpperBody, "upper-body", translate("Dungeon", "On the upper body")},
            {LowerBody, "lower-body", translate("Dungeon", "On the legs")},
            {Feet, "feet", translate("Dungeon", "On the feet")},
            {Robe, "robe", translate("Dungeon", "As a robe")},
            {Ring, "ring", translate("Dungeon", "On a finger")},
            {Pack, "pack", translate("Dungeon", "As a pack")},
            {Arrow, "arrow", translate("Dungeon", "In the quiver")},
        },
        UINT16_MAX);
}

Codec<WeaponClass> weaponClassCodec()
{
    using enum WeaponClass;
    return codec::choice<WeaponClass>(
        {
            {Sword, "sword", translate("Dungeon", "Sword")},
            {Axe, "axe", translate("Dungeon", "Axe")},
            {Hammer, "hammer", translate("Dungeon", "Hammer")},
            {Staff, "staff", translate("Dungeon", "Staff")},
            {Dagger, "dagger", translate("Dungeon", "Dagger")},
            {Missile, "missile", translate("Dungeon", "Missile")},
            {Other, "other", translate("Dungeon", "Other weapon")},
        },
        UINT8_MAX);
}

/// An item can demand only the first four stats.
Codec<std::array<int, 4>> leastStatsCodec()
{
    std::vector<Text> labels = statLabels();
    labels.resize(4);
    return codec::series<std::array<int, 4>>(shortCodec(), 4, labels);
}

} // namespace

Codec<int> levelCodec()
{
    return codec::number(0, 40);
}

Description<ItemKind> ItemKind::describe()
{
    return Description<ItemKind>()
        .field("name", translate("Dungeon", "Name"), &ItemKind::name, codec::words())
        .field("picture", translate("Dungeon", "Picture"), &ItemKind::picture, codec::name(domain::picture))
        .field("description", translate("Dungeon", "Description"), &ItemKind::description, codec::words())
        .field("class", translate("Dungeon", "Class", "of item"), &ItemKind::itemClass, itemClassCodec())
        .field("slot", translate("Dungeon", "Worn"), &ItemKind::slot, itemSlotCodec())
        .field("weapon_class", translate("Dungeon", "Weapon class"), &ItemKind::weaponClass, weaponClassCodec())
        .field("reach", translate("Dungeon", "Strikes from the back rank"), &ItemKind::hasReach, codec::flag())
        .field("key_number", translate("Dungeon", "Key (-1: lockpick)"), &ItemKind::keyNumber, shortCodec())
        .field("weight", translate("Dungeon", "Weight"), &ItemKind::weight, shortCodec())
        .field("price", translate("Dungeon", "Price"), &ItemKind::price, longCodec())
        .field("level", translate("Dungeon", "Level", "of a party"), &ItemKind::level, levelCodec())
        .field("capacity", translate("Dungeon", "Capacity"), &ItemKind::capacity, shortCodec())
        .field("stat_changes", translate("Dungeon", "Stat changes"), &ItemKind::statChanges,
               codec::series<Stats>(shortCodec(), 24, statLabels()))
        .field("least_stats", translate("Dungeon", "Stats needed"), &ItemKind::leastStats, leastStatsCodec())
        .field("spell", translate("Dungeon", "Spell"), &ItemKind::spell,
               scriptNumberCodec(ScriptKind::Spell, shortCodec()))
        .field("mana", translate("Dungeon", "Mana"), &ItemKind::mana, shortCodec())
        .field("book", translate("Dungeon", "Book to read"), &ItemKind::book,
               entryNumberCodec(domain::book, shortCodec()))
        .field("breaks_on_impact", translate("Dungeon", "Breaks on impact"), &ItemKind::breaksOnImpact, codec::flag())
        .field("exists_only_in_use", translate("Dungeon", "Exists only while in use"), &ItemKind::existsOnlyInUse,
               codec::flag())
        .field("special_event", translate("Dungeon", "Special event"), &ItemKind::specialEvent, shortCodec())
        .field("free_value", translate("Dungeon", "Custom value"), &ItemKind::freeValue, shortCodec())
        .field("icon", translate("Dungeon", "Icon number"), &ItemKind::icon, shortCodec())
        .field("appearance", translate("Dungeon", "Appearance number"), &ItemKind::appearance, shortCodec())
        .field("sound", translate("Dungeon", "Sound number"), &ItemKind::sound, shortCodec())
        .field("attack_animation", translate("Dungeon", "Attack animation"), &ItemKind::attackAnimation, byteCodec())
        .field("hit_frame", translate("Dungeon", "Frame of the blow"), &ItemKind::hitFrame, byteCodec())
        .field("niche_lift", translate("Dungeon", "Lift in a niche"), &ItemKind::nicheLift, byteCodec())
        .stored("figure_positions", &ItemKind::figurePositions, codec::array<4>(shortCodec()))
        .stored("flight_pictures", &ItemKind::flightPictures, codec::array<16>(shortCodec()))
        .stored("placeholder", &ItemKind::isPlaceholder, codec::flag())
        .stored("spare", &ItemKind::spare, codec::bytes());
}

Description<PlacedItem> PlacedItem::describe()
{
    return Description<PlacedItem>()
        .stored("item", &PlacedItem::kind, itemCodec())
        .stored("contents", &PlacedItem::contents, codec::list(itemCodec()));
}

Description<Pile> Pile::describe()
{
    return Description<Pile>()
        .stored("corner", &Pile::corner, codec::record<Place>())
        .stored("items", &Pile::items, codec::list(codec::record<PlacedItem>()));
}

Description<Niche> Niche::describe()
{
    return Description<Niche>()
        .stored("side", &Niche::side, codec::record<Place>())
        .field("centre_x", translate("Dungeon", "Centre, across"), &Niche::centreX, shortCodec())
        .field("bottom", translate("Dungeon", "Bottom edge"), &Niche::bottom, shortCodec())
        .field("width", translate("Dungeon", "Width"), &Niche::width, shortCodec())
        .field("height", translate("Dungeon", "Height"), &Niche::height, shortCodec())
        .stored("items", &Niche::items, codec::list(itemCodec()))
        .stored("spare", &Niche::spare, codec::bytes());
}

} // namespace kostka::dungeon
