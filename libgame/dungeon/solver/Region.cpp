#include "libgame/dungeon/solver/Region.h"

#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {

/// Sorts the steps from a sector into plain ones, thresholds, and meetings.
class Region::RegionBuilder
{
public:
    RegionBuilder(Region& region, const World& world, const Relevance& relevance)
        : m_region(region)
        , m_world(world)
        , m_map(world.map())
        , m_here(relevance.of(world.mapId()))
        , m_isRace(ticksOnTimer(world, relevance).has_value())
        , m_isEachStepHooked(relevance.isHooked(world, GameEvent::Step))
    {
        for (const MonsterId id : m_here.monsters) {
            if (const Monster* monster = world.find(id))
                m_monsters.insert({monster->place.sector, monster});
        }
    }

    /// Empty unless the step is a plain one.
    std::optional<SectorId> plainStep(Place place) const
    {
        const auto landing = landingBeyond(m_map, place);
        if (!landing || !isOpen(place) || isThreshold(place) || m_monsters.contains(*landing))
            return std::nullopt;
        return landing;
    }

    void noteOtherSteps(Place place) const
    {
        const auto landing = landingBeyond(m_map, place);
        const bool mayOpenInTime = m_isRace && landing && m_here.has(place, SideRole::Changing);
        const bool isStepThatCounts =
            m_here.has(place, SideRole::Stepped) || mayOpenInTime || (landing && isOpen(place) && isThreshold(place));
        if (isStepThatCounts)
            m_region.m_thresholds.push_back(place);
        if (!landing || m_monsters.empty())
            return;

        for (auto [each, end] = m_monsters.equal_range(*landing); each != end; ++each) {
            if (isOpen(place) && !isStepThatCounts && !standsFirm(*each->second))
                m_region.m_meetings.insert({each->second->id, place});
        }

        const bool carriesVoice = isOpen(place) || m_map.side(place).flags.testFlag(SideFlag::SeeThrough);
        for (auto [each, end] = m_monsters.equal_range(*m_map.exitOf(place)); each != end && carriesVoice; ++each)
            m_region.m_audiences.insert({each->second->id, place});
    }

private:
    bool isOpen(Place place) const
    {
        return !m_map.side(place).flags.testFlag(SideFlag::BlocksParty) || m_here.has(place, SideRole::PlainDoor);
    }

    /// The side has an exit.
    bool isThreshold(Place place) const
    {
        return m_isEachStepHooked || m_here.has(place, SideRole::Stepped) ||
               (m_isRace && m_here.has(place, SideRole::Changing)) || isEventful(place.sector) ||
               isEventful(*landingBeyond(m_map, place));
    }

    bool isEventful(SectorId id) const
    {
        using enum SectorType;
        const Sector& sector = m_map.sector(id);
        switch (sector.type) {
        case Lava:
        case Water:
        case Pit:
        case Whirlpool:
        case DeadlyPillar:
        case Acid: return true;
        case PlateUp:
        case PlateDown: return m_here.changingSectors.contains(id);
        default: return sector.isTeleport() || (m_isRace && m_here.changingSectors.contains(id));
        }
    }

    bool standsFirm(const Monster& monster) const
    {
        return monsters::isTalker(m_world, monster) && !m_world.kindOf(monster)->traits.testFlag(Trait::Bodiless);
    }

    Region& m_region;
    const World& m_world;
    const Map& m_map;
    const MapRelevance& m_here;
    bool m_isRace;
    bool m_isEachStepHooked;
    std::multimap<SectorId, const Monster*> m_monsters; ///< those that count
};

Region::Region(const World& world, const Relevance& relevance)
    : m_ways(size_t(world.map().sectors.size()))
    , m_sectors{world.party.sector}
{
    const RegionBuilder explorer(*this, world, relevance);

    std::vector<Link> links;
    std::vector<Place> others;
    m_ways[size_t(world.party.sector.value)].distance = 0;
    for (size_t i = 0; i < m_sectors.size(); ++i) {
        const SectorId id = m_sectors[i];
        const Sector& sector = world.map().sector(id);

        for (const Direction direction : allDirections) {
            const Place place{id, direction};
            if (sector.exits[size_t(direction)] == nowhere &&
                !relevance.of(world.mapId()).has(place, SideRole::Stepped))
                continue;

            const auto to = explorer.plainStep(place);
            if (!to) {
                others.push_back(place);
                continue;
            }

            links.push_back({place, *to});
            if (Way& way = m_ways[size_t(to->value)]; way.distance < 0) {
                way = {place, distanceTo(id) + 1};
                m_sectors.push_back(*to);
            }
        }
    }

    keepWhatLeadsBack(links);
    for (const Place place : others) {
        if (contains(place.sector))
            explorer.noteOtherSteps(place);
    }
}

void Region::keepWhatLeadsBack(const std::vector<Link>& links)
{
    // The links into each sector, as chains through `earlier`.
    constexpr int none = -1;
    std::vector<int> latest(m_ways.size(), none);
    std::vector<int> earlier;
    for (const Link& link : links)
        earlier.push_back(std::exchange(latest[size_t(link.to.value)], int(earlier.size())));

    std::vector<SectorId> pending{m_sectors.front()};
    m_ways[size_t(pending.front().value)].isInside = true;
    while (!pending.empty()) {
        const SectorId id = pending.back();
        pending.pop_back();
        for (int i = latest[size_t(id.value)]; i != none; i = earlier[size_t(i)]) {
            if (const SectorId from = links[size_t(i)].side.sector;
                !std::exchange(m_ways[size_t(from.value)].isInside, true))
                pending.push_back(from);
        }
    }

    std::erase_if(m_sectors, [&](SectorId id) { return !contains(id); });
    for (const Link& link : links) {
        if (contains(link.side.sector) && !contains(link.to))
            m_thresholds.push_back(link.side);
    }
}

std::vector<Place> Region::wayTo(SectorId id) const
{
    std::vector<Place> way(size_t(distanceTo(id)));
    for (Place& step : way) {
        step = m_ways[size_t(id.value)].from;
        id = step.sector;
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace kostka::dungeon::solver
