#pragma once

#include "libgame/dungeon/solver/Relevance.h"

namespace kostka::dungeon::solver {

/// The sectors that the party can walk to and back from without changing anything that Relevance counts.
class Region
{
public:
    Region(const World& world, const Relevance& relevance);

    /// The nearest first.
    const std::vector<SectorId>& sectors() const { return m_sectors; }
    bool contains(SectorId id) const { return m_ways[size_t(id.value)].isInside; }

    /// These need a sector that it contains. A way is the sides to step through.
    int distanceTo(SectorId id) const { return m_ways[size_t(id.value)].distance; }
    std::vector<Place> wayTo(SectorId id) const;

    /// The sides where a step does something, or cannot be taken back.
    const std::vector<Place>& thresholds() const { return m_thresholds; }

    /// The nearest side from which a monster that counts can be walked into, or talked to.
    const std::map<MonsterId, Place>& meetings() const { return m_meetings; }
    const std::map<MonsterId, Place>& audiences() const { return m_audiences; }

private:
    struct Way
    {
        Place from;
        int distance = -1;
        bool isInside = false;
    };

    struct Link
    {
        Place side;
        SectorId to;
    };

    class RegionBuilder;

    void keepWhatLeadsBack(const std::vector<Link>& links);

    std::vector<Way> m_ways; ///< by SectorId
    std::vector<SectorId> m_sectors;
    std::vector<Place> m_thresholds;
    std::map<MonsterId, Place> m_meetings;
    std::map<MonsterId, Place> m_audiences;
};

} // namespace kostka::dungeon::solver
