#include "libgame/dungeon/model/Item.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {

Description<ItemKind> ItemKind::describe()
{
    return Description<ItemKind>()
        .stored("name", &ItemKind::name, codec::words())
        .stored("description", &ItemKind::description, codec::words())
        .stored("stat_changes", &ItemKind::statChanges, codec::array<24>(shortCodec()))
        .stored("least_stats", &ItemKind::leastStats, codec::array<4>(shortCodec()))
        .stored("weight", &ItemKind::weight, shortCodec())
        .stored("capacity", &ItemKind::capacity, shortCodec())
        .stored(
            "class", &ItemKind::itemClass,
            codec::choiceInOrder<ItemClass>({"none", "melee", "thrown", "ranged", "armour", "wand", "potion", "water",
                                             "food", "special", "rune", "money", "written-scroll", "dust", "other"},
                                            UINT16_MAX))
        .stored("slot", &ItemKind::slot,
                codec::choiceInOrder<Slot>({"none", "pack", "upper-body", "lower-body", "head", "feet", "robe", "neck",
                                            "hand", "both-hands", "ring", "arrow"},
                                           UINT16_MAX))
        .stored("weapon_class", &ItemKind::weaponClass,
                codec::choiceInOrder<WeaponClass>({"sword", "axe", "hammer", "staff", "dagger", "missile", "other"},
                                                  UINT8_MAX))
        .stored("breaks_on_impact", &ItemKind::breaksOnImpact, codec::flag())
        .stored("exists_only_in_use", &ItemKind::existsOnlyInUse, codec::flag())
        .stored("spell", &ItemKind::spell, shortCodec())
        .stored("mana", &ItemKind::mana, shortCodec())
        .stored("special_event", &ItemKind::specialEvent, shortCodec())
        .stored("free_value", &ItemKind::freeValue, shortCodec())
        .stored("key_number", &ItemKind::keyNumber, shortCodec())
        .stored("price", &ItemKind::price, longCodec())
        .stored("picture", &ItemKind::picture, codec::name(domain::picture))
        .stored("icon", &ItemKind::icon, shortCodec())
        .stored("appearance", &ItemKind::appearance, shortCodec())
        .stored("sound", &ItemKind::sound, shortCodec())
        .stored("figure_positions", &ItemKind::figurePositions, codec::array<4>(shortCodec()))
        .stored("flight_pictures", &ItemKind::flightPictures, codec::array<16>(shortCodec()))
        .stored("attack_animation", &ItemKind::attackAnimation, byteCodec())
        .stored("hit_frame", &ItemKind::hitFrame, byteCodec())
        .stored("niche_lift", &ItemKind::nicheLift, byteCodec())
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
        .stored("centre_x", &Niche::centreX, shortCodec())
        .stored("bottom", &Niche::bottom, shortCodec())
        .stored("width", &Niche::width, shortCodec())
        .stored("height", &Niche::height, shortCodec())
        .stored("items", &Niche::items, codec::list(itemCodec()))
        .stored("spare", &Niche::spare, codec::bytes());
}

} // namespace kostka::dungeon
