#pragma once

#include "libgame/dungeon/play/monsters/Sight.h"
#include "libgame/dungeon/play/state/World.h"

#include <optional>
#include <vector>

/// Who can hit whom: ranks, the length of weapons, and the choice of a target.
namespace kostka::dungeon::fight {

/// In the back rank, while somebody in the front rank is up.
bool isShielded(const World& world, const Hero& hero);

/// Whom a blow from that side of the party can hit: the nearer rank, or from a flank anyone. Some hero must be up.
std::vector<HeroId> exposedTo(const World& world, const monsters::Bearing& bearing);

/// How far an attack or a spell carries.
struct AttackRange
{
    bool isHandToHand = true; ///< it gets at whoever stands beside the party
    int squares = 0;          ///< through the air

    bool covers(const monsters::Bearing& bearing) const
    {
        return bearing.isInReach ? isHandToHand || squares > 0 : bearing.distance <= squares;
    }
};

/// With the weapon that the hero holds, from the hero's rank.
AttackRange rangeOf(const World& world, const Hero& hero);

struct BlowTarget
{
    MonsterId monster;
    monsters::Bearing bearing;
};

/// Refuses a `target` that is out of range. With none, anything ahead will do, and in a fight any enemy: enemies come
/// first, then those ahead, the nearest and the weakest. Empty if there is no such monster.
Result<std::optional<BlowTarget>> aimAt(const World& world, std::optional<MonsterId> target, AttackRange range);

/// The same for a hero's weapon. It also refuses what would waste a turn, or what only the hero's rank prevents.
Result<std::optional<BlowTarget>> aimWeapon(const World& world, HeroId hero, std::optional<MonsterId> target);

/// Whom an attack with no target would hit.
std::optional<MonsterId> likelyTarget(const World& world, HeroId hero);

/// Says why it would hit no monster.
Result<> canAttack(const World& world, HeroId hero);

} // namespace kostka::dungeon::fight
