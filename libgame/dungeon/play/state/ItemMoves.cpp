#include "libgame/dungeon/play/state/ItemMoves.h"

#include "libgame/dungeon/play/state/Outfit.h"

namespace kostka::dungeon {

bool isUsedOnHero(const Adventure& adventure, ItemId item)
{
    using enum ItemClass;

    const ItemKind* kind = adventure.itemKind(item);
    return kind && (kind->itemClass == Potion || kind->itemClass == Water || kind->itemClass == Food ||
                    (kind->itemClass == Rune && adventure.script(ScriptKind::Spell, ScriptId(kind->spell))));
}

PartyMove givingMove(const World& world, ItemId item, HeroId hero)
{
    if (!isUsedOnHero(world.adventure, item))
        return move::Equip{item, hero};

    // Whoever can act gives a potion, so that it also reaches the fallen.
    return world.adventure.itemKind(item)->itemClass == ItemClass::Rune ? move::Use{.item = item, .hero = hero}
                                                                        : move::Use{.item = item, .target = hero};
}

PartyMove obviousMoveWith(const World& world, ItemId item, HeroId hero)
{
    const bool isWorn =
        !bodyPlacesFor(world.adventure, item).isEmpty() && world.adventure.itemKind(item)->itemClass != ItemClass::Wand;
    return isWorn || isUsedOnHero(world.adventure, item) ? givingMove(world, item, hero) : move::Use{item};
}

} // namespace kostka::dungeon
