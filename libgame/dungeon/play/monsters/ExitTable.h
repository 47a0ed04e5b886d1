#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon::monsters {

/// What a path search needs of a sector. A Sector is twenty times as large, so a map of those would not fit in the
/// processor's cache.
struct SectorExits
{
    std::array<SectorId, 4> exits;
    std::array<quint8, 4> blocking{}; ///< each side's flags among `blocksAll`
    SectorId leadsOn;                 ///< the target of stairs or a teleport
    bool isInUse = false;
    bool isDeadly = false;
    bool isNoGo = false;

    bool blocks(Direction direction, SideFlag flag) const { return (blocking[size_t(direction)] & quint32(flag)) != 0; }
};

/// A compact table of a map's exits, for path searches.
class ExitTable
{
public:
    /// Each thread has one, which is brought up to date by looking only at the sectors that have changed.
    /// So the result depends on the map alone, and holds until the next call.
    static const ExitTable& of(const Map& map);

    size_t size() const { return m_junctions.size(); }
    const SectorExits& at(SectorId id) const { return m_junctions[size_t(id.value)]; }
    bool has(SectorId id) const { return id.value > 0 && size_t(id.value) < size() && at(id).isInUse; }

    /// Where someone who walks in ends up.
    SectorId landingOf(SectorId entered) const { return has(at(entered).leadsOn) ? at(entered).leadsOn : entered; }

private:
    SharedList<Sector> m_sectors;
    std::vector<SectorExits> m_junctions;
};

/// Pits, lava, deep water and the like.
bool isDeadly(const Sector& sector);

} // namespace kostka::dungeon::monsters
