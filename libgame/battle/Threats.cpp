#include "libgame/battle/Threats.h"

namespace kostka::battle {

HexSet threatenedBy(const Position& position, StackId enemy)
{
    // The acting stack no longer blocks the hex that it leaves.
    Position vacated = position;
    vacated.stacks[position.active.value].count = 0;
    const HexSet occupied = vacated.occupied();
    const HexSet reach = vacated.reachOf(enemy);

    HexSet hexes;
    for (int index = 0; index < Hex::count; ++index) {
        const Hex hex = Hex::fromIndex(index);
        const bool isInReach = position.stack(enemy).figures.ranged ||
                               std::ranges::any_of(hex.neighbours(), [&](Hex side) { return reach.contains(side); });
        if (isInReach && !occupied.contains(hex))
            hexes.insert(hex);
    }
    return hexes;
}

HexSet threatenedAtCloseQuarters(const Position& position)
{
    HexSet hexes;
    for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side))) {
        if (position.stack(enemy).figures.ranged)
            continue;
        for (const Hex hex : threatenedBy(position, enemy).toList())
            hexes.insert(hex);
    }
    return hexes;
}

std::vector<StackId> threatsAfter(const Position& position, const Move& move)
{
    Position next = position.after(move);
    std::vector<StackId> enemies = next.stacksOf(opponentOf(position.activeStack().side));
    std::erase_if(enemies, [&](StackId enemy) {
        next.active = enemy;
        return next.attackHexes(position.active).empty();
    });
    return enemies;
}

} // namespace kostka::battle
