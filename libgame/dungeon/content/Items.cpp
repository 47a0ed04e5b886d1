#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"

namespace kostka::dungeon::content::item {
namespace {

ItemKind thing(const QString& name, const QString& picture, const QString& description = {})
{
    return {.name = name, .description = description, .weight = 1, .itemClass = ItemClass::Other, .picture = picture};
}

ItemKind asKey(ItemKind kind, int number)
{
    kind.itemClass = ItemClass::Special;
    kind.keyNumber = number;
    return kind;
}

ItemKind asWeapon(ItemKind kind, WeaponClass weaponClass, int least, int most)
{
    kind.itemClass = ItemClass::Melee;
    kind.slot = Slot::Hand;
    kind.weaponClass = weaponClass;
    kind.statChanges = statsWith({{Stat::LeastAttack, least}, {Stat::MostAttack, most}});
    return kind;
}

ItemKind asMissile(ItemKind kind, int least, int most)
{
    kind.itemClass = ItemClass::Thrown;
    kind.statChanges = statsWith({{Stat::LeastAttack, least}, {Stat::MostAttack, most}});
    return kind;
}

ItemKind asArmour(ItemKind kind, Slot slot, const Stats& changes)
{
    kind.itemClass = ItemClass::Armour;
    kind.slot = slot;
    kind.statChanges = changes;
    return kind;
}

} // namespace

ItemKind cellarKey()
{
    return asKey(thing(QT_TRANSLATE_NOOP("DungeonContent", "Iron key"), "iron-key"), 1);
}

ItemKind cryptKey()
{
    return asKey(thing(QT_TRANSLATE_NOOP("DungeonContent", "Silver key"), "silver-key"), 2);
}

ItemKind belfryKey()
{
    return asKey(thing(QT_TRANSLATE_NOOP("DungeonContent", "Brass key"), "brass-key"), 3);
}

ItemKind clapper()
{
    return thing(QT_TRANSLATE_NOOP("DungeonContent", "Clapper"), "hammer",
                 QT_TRANSLATE_NOOP("DungeonContent", "The tongue of the Dawn Bell, wrapped in an old man's scarf."));
}

ItemKind weddingRing()
{
    return thing(QT_TRANSLATE_NOOP("DungeonContent", "Wedding ring"), "ring",
                 QT_TRANSLATE_NOOP("DungeonContent", "Worn as thin as a thread."));
}

ItemKind complaint()
{
    ItemKind kind =
        thing(QT_TRANSLATE_NOOP("DungeonContent", "Goblin's complaint"), "scroll",
              QT_TRANSLATE_NOOP("DungeonContent", "“We took NO clapper. Old man carried it to crypt himself. He was "
                                                  "crying. He dropped key. Key is ours now.”"));
    kind.itemClass = ItemClass::WrittenScroll;
    return kind;
}

ItemKind stone()
{
    return asMissile(thing(QT_TRANSLATE_NOOP("DungeonContent", "Heavy stone"), "rock"), 1, 4);
}

ItemKind dart()
{
    ItemKind kind = asMissile(thing(QT_TRANSLATE_NOOP("DungeonContent", "Dart"), "dagger"), 5, 9);
    kind.breaksOnImpact = true;
    return kind;
}

ItemKind potion()
{
    const Script draught = spell::healingDraught();
    ItemKind kind = thing(draught.name, "red-potion");
    kind.itemClass = ItemClass::Potion;
    kind.spell = draught.id.value;
    return kind;
}

ItemKind knife()
{
    return asWeapon(thing(QT_TRANSLATE_NOOP("DungeonContent", "Hunting knife"), "dagger"), WeaponClass::Dagger, 1, 2);
}

ItemKind staff()
{
    return asWeapon(thing(QT_TRANSLATE_NOOP("DungeonContent", "Walking staff"), "staff"), WeaponClass::Staff, 0, 2);
}

ItemKind sword()
{
    return asWeapon(thing(QT_TRANSLATE_NOOP("DungeonContent", "Porter's sword"), "sword"), WeaponClass::Sword, 2, 4);
}

ItemKind axe()
{
    return asWeapon(thing(QT_TRANSLATE_NOOP("DungeonContent", "Goblin axe"), "axe"), WeaponClass::Axe, 2, 5);
}

ItemKind hammer()
{
    return asWeapon(thing(QT_TRANSLATE_NOOP("DungeonContent", "Bell-founder's hammer"), "hammer"), WeaponClass::Hammer,
                    4, 7);
}

ItemKind shield()
{
    return asArmour(thing(QT_TRANSLATE_NOOP("DungeonContent", "Oak shield"), "shield"), Slot::Hand,
                    statsWith({{Stat::MostDefence, 2}}));
}

ItemKind helmet()
{
    return asArmour(thing(QT_TRANSLATE_NOOP("DungeonContent", "Dented helmet"), "helmet"), Slot::Head,
                    statsWith({{Stat::MostDefence, 2}}));
}

ItemKind mail()
{
    return asArmour(thing(QT_TRANSLATE_NOOP("DungeonContent", "Abbot's chain mail"), "armour"), Slot::UpperBody,
                    statsWith({{Stat::LeastDefence, 2}, {Stat::MostDefence, 3}}));
}

ItemKind luckyRing()
{
    return asArmour(thing(QT_TRANSLATE_NOOP("DungeonContent", "Ring of soft landings"), "ring",
                          QT_TRANSLATE_NOOP("DungeonContent", "Found a moment too late.")),
                    Slot::Ring, statsWith({{Stat::LeastDefence, 1}, {Stat::MostDefence, 2}}));
}

ItemKind amulet()
{
    return asArmour(
        thing(QT_TRANSLATE_NOOP("DungeonContent", "Ringer's amulet"), "amulet",
              QT_TRANSLATE_NOOP("DungeonContent", "Warm to the touch. It halves the harm that frost does.")),
        Slot::Neck, statsWith({{Stat::WaterResistance, 50}}));
}

} // namespace kostka::dungeon::content::item
