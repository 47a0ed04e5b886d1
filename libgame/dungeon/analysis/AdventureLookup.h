#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/script/Compiler.h"

#include <QHash>
#include <QSet>

namespace kostka::dungeon::analysis {

/// A side that has a program.
struct SideProgram
{
    MapId map;
    Place place;
    const Program* program = nullptr;

    Location locationOf(qsizetype line) const { return {map, place.sector, place.direction, LineId(int(line))}; }
};

/// An index of the adventure for the checks' frequent questions. The adventure must outlive it, unchanged.
class AdventureLookup
{
public:
    explicit AdventureLookup(const Adventure& adventure);

    const Adventure& adventure() const { return m_adventure; }
    const std::vector<MapId>& maps() const { return m_mapIds; }
    const std::vector<SideProgram>& programs() const { return m_programs; }
    const script::CompiledScripts& scripts() const { return m_scripts; }

    // These are null if there is none in use.
    const Sector* sector(MapId map, SectorId id) const;
    const MonsterKind* monsterKind(MapId map, MonsterKindId id) const;

    bool hasText(MapId map, TextId id) const { return m_maps[size_t(map.value)].texts.contains(id.value); }
    std::optional<MapId> mapCalled(const QString& file) const;

    /// Calls `visit(location, sector)` for those in use in all maps.
    template <class Visit>
    void forEachSector(const Visit& visit) const
    {
        for (const MapId map : m_mapIds)
            m_adventure.map(map).forEachSector(
                [&](SectorId id, const Sector& each) { visit(Location{map, id}, each); });
    }

    /// Calls `visit(location, line)` for the lines of all programs.
    template <class Visit>
    void forEachLine(const Visit& visit) const
    {
        for (const SideProgram& side : m_programs) {
            for (qsizetype i = 0; i < side.program->size(); ++i)
                visit(side.locationOf(i), side.program->at(i));
        }
    }

    /// Calls `visit(location, effect)` for the effects of one kind that lines have.
    template <class Kind, class Visit>
    void forEach(const Visit& visit) const
    {
        forEachLine([&](const Location& location, const Line& line) {
            for (const Kind& each : only<Kind>(effectsOf(line)))
                visit(location, each);
        });
    }

private:
    using MonsterKinds = QHash<int, const MonsterKind*>;

    struct MapIndex
    {
        std::vector<const Sector*> sectors;
        MonsterKinds monsterKinds;
        QSet<int> texts;
    };

    static MonsterKinds byId(const QList<MonsterKind>& kinds);
    void add(MapId id, const Map& map);

    const Adventure& m_adventure;
    std::vector<MapId> m_mapIds;
    std::vector<MapIndex> m_maps;
    std::vector<SideProgram> m_programs;
    MonsterKinds m_monsterKinds;
    script::CompiledScripts m_scripts;
    QHash<QString, MapId> m_mapsByFile;
};

/// The side of a location that has one.
inline Place sideAt(const Location& location)
{
    return {location.sector, location.side.value_or(Direction::North)};
}

/// The line of a location that has one.
inline LineId lineAt(const Location& location)
{
    return location.line.value_or(LineId());
}

} // namespace kostka::dungeon::analysis
