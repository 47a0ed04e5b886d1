#include "libgame/dungeon/play/state/Keys.h"

#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon {

std::optional<ItemId> keyForLockAhead(const World& world)
{
    const Side& side = world.map().side(world.party);
    if (!side.flags.testFlag(SideFlag::BlocksParty))
        return std::nullopt;

    for (const auto& lock : only<effect::NeedsKey>(effectsOf(side.program))) {
        if (lock.keyNumber <= 0)
            continue;

        for (const ItemId item : world.pack) {
            if (const ItemKind* kind = world.adventure.itemKind(item); kind && kind->keyNumber == lock.keyNumber)
                return item;
        }
    }
    return std::nullopt;
}

} // namespace kostka::dungeon
