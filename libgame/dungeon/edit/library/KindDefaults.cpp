#include "libgame/dungeon/edit/library/KindDefaults.h"

#include "libgame/dungeon/model/Stat.h"

namespace kostka::dungeon {
namespace {

ItemKind usualItem(ItemClass itemClass, int spell)
{
    using enum Stat;
    const auto weapon = [](Slot slot, WeaponClass weaponClass, int least, int most, int price) {
        return ItemKind{.statChanges = statsWith({{LeastAttack, least}, {MostAttack, most}}),
                        .slot = slot,
                        .weaponClass = weaponClass,
                        .price = price};
    };

    switch (itemClass) {
    case ItemClass::Melee: return weapon(Slot::Hand, WeaponClass::Sword, 2, 5, 30);
    case ItemClass::Thrown: return weapon(Slot::Hand, WeaponClass::Dagger, 1, 4, 5);
    case ItemClass::Ranged: return weapon(Slot::BothHands, WeaponClass::Missile, 1, 5, 40);
    case ItemClass::Armour:
        return {.statChanges = statsWith({{LeastDefence, 1}, {MostDefence, 2}}), .slot = Slot::UpperBody, .price = 30};
    case ItemClass::Wand: return {.spell = spell, .mana = 30, .price = 60};
    case ItemClass::Rune: return {.spell = spell, .price = 60};
    case ItemClass::Potion: return {.statChanges = statsWith({{MostHealth, 15}}), .price = 20};
    case ItemClass::Water:
    case ItemClass::Food: return {.price = 3};
    case ItemClass::Money: return {.price = 10};
    default: return {};
    }
}

} // namespace

Slot usualSlot(ItemClass itemClass)
{
    return usualItem(itemClass, 0).slot;
}

ItemKind withUsualValues(const Adventure& adventure, const ItemKind& before, ItemKind changed)
{
    if (changed.itemClass == before.itemClass)
        return changed;

    const auto firstSpell = std::ranges::find(adventure.scripts, ScriptKind::Spell, &Script::kind);
    const int spell = firstSpell == adventure.scripts.end() ? 0 : firstSpell->id.value;
    const ItemKind blank;
    const ItemKind former = usualItem(before.itemClass, spell);
    const ItemKind usual = usualItem(changed.itemClass, spell);
    const auto follow = [&](auto field) {
        if (changed.*field == former.*field || changed.*field == blank.*field)
            changed.*field = usual.*field;
    };

    follow(&ItemKind::slot);
    follow(&ItemKind::weaponClass);
    follow(&ItemKind::statChanges);
    follow(&ItemKind::spell);
    follow(&ItemKind::mana);
    follow(&ItemKind::price);
    return changed;
}

MonsterKind withUsualValues(const MonsterKind& before, MonsterKind changed)
{
    if (changed.spells.isEmpty() != before.spells.isEmpty())
        changed.traits.setFlag(Trait::Casts, !changed.spells.isEmpty());
    if (changed.health != before.health && statIn(changed.stats, Stat::MostHealth) == before.health)
        changed.stats[size_t(Stat::MostHealth)] = changed.health;
    return changed;
}

} // namespace kostka::dungeon
