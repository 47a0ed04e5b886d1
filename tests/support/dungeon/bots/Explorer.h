#pragma once

#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"

#include <functional>
#include <map>
#include <set>

namespace kostka::test {

/// Finds the way through one map with what a player has: the automap, the look of a side or a floor, and a memory.
/// It reads no program, no wire and no shut chest, finds no secret door, and keeps out of pits.
class Explorer
{
public:
    /// Towards the nearest thing that it has not tried. Empty if there is none.
    std::optional<dungeon::PartyMove> explore(const dungeon::World& world);

    /// Empty if it knows no way there.
    std::optional<dungeon::PartyMove> approach(const dungeon::World& world, dungeon::SectorId goal) const;

    /// Call after every move. It learns where stairs and teleports lead, and which plates it has trodden on.
    void notice(const dungeon::World& world, dungeon::Place before);

private:
    /// The sides to go through, from the last to the first.
    using Route = std::vector<dungeon::Place>;

    std::optional<Route> routeTo(const dungeon::World& world,
                                 const std::function<bool(dungeon::SectorId)>& isGoal) const;
    std::optional<dungeon::SectorId> beyond(const dungeon::World& world, dungeon::Place side) const;

    bool isWorthVisiting(const dungeon::World& world, dungeon::SectorId id) const;
    bool isWorthFacing(const dungeon::World& world, dungeon::Place side) const;
    std::optional<dungeon::PartyMove> actHere(const dungeon::World& world);

    Route m_route;
    dungeon::SectorId m_goal;
    std::map<dungeon::SectorId, dungeon::SectorId> m_links; ///< where stairs and teleports have led
    std::set<dungeon::SectorId> m_trodden;
    std::map<dungeon::Place, std::set<dungeon::ItemId>> m_touched; ///< with the keys that it had then
};

} // namespace kostka::test
