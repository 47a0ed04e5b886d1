#include "libgame/dungeon/analysis/AdventureLookup.h"

namespace kostka::dungeon::analysis {

AdventureLookup::AdventureLookup(const Adventure& adventure)
    : m_adventure(adventure)
    , m_monsterKinds(byId(adventure.monsterKinds))
    , m_scripts(adventure)
{
    for (MapId id; id.value < adventure.maps.size(); ++id.value)
        add(id, adventure.map(id));
}

const Sector* AdventureLookup::sector(MapId map, SectorId id) const
{
    const std::vector<const Sector*>& sectors = m_maps[size_t(map.value)].sectors;
    return size_t(id.value) < sectors.size() ? sectors[size_t(id.value)] : nullptr;
}

const MonsterKind* AdventureLookup::monsterKind(MapId map, MonsterKindId id) const
{
    return m_maps[size_t(map.value)].monsterKinds.value(id.value, m_monsterKinds.value(id.value));
}

std::optional<MapId> AdventureLookup::mapCalled(const QString& file) const
{
    const auto found = m_mapsByFile.find(file.toCaseFolded());
    return found == m_mapsByFile.end() ? std::nullopt : std::optional(*found);
}

AdventureLookup::MonsterKinds AdventureLookup::byId(const QList<MonsterKind>& kinds)
{
    MonsterKinds index;
    for (const MonsterKind& kind : kinds) {
        if (!index.contains(kind.id.value))
            index.insert(kind.id.value, &kind);
    }
    return index;
}

void AdventureLookup::add(MapId id, const Map& map)
{
    MapIndex index{.sectors = std::vector<const Sector*>(size_t(map.sectors.size())),
                   .monsterKinds = byId(map.monsterKinds)};
    for (const MapText& text : map.texts)
        index.texts.insert(text.id.value);

    for (const Place place : map.receiversInSectorZero()) {
        if (const Program& program = map.side(place).program; !program.isEmpty())
            m_programs.push_back({id, place, &program});
    }
    map.forEachSector([&](SectorId sectorId, const Sector& sector) {
        index.sectors[size_t(sectorId.value)] = &sector;
        for (const Direction direction : allDirections) {
            if (const Program& program = sector.sides[size_t(direction)].program; !program.isEmpty())
                m_programs.push_back({id, {sectorId, direction}, &program});
        }
    });

    if (!map.file.isEmpty() && !mapCalled(map.file))
        m_mapsByFile.insert(map.file.toCaseFolded(), id);
    m_mapIds.push_back(id);
    m_maps.push_back(std::move(index));
}

} // namespace kostka::dungeon::analysis
