#include "libgame/dungeon/table/Expedition.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

constexpr size_t mostLandmarks = 16;

/// Written as [sector, x, y, layer], since there may be thousands.
Codec<Landmark> landmarkCodec()
{
    using Numbers = std::array<int, 4>;
    return codec::storedAs<Landmark>(
        codec::array<4>(codec::number(-Cell::farthest, UINT16_MAX)),
        [](const Landmark& mark) { return Numbers{mark.sector.value, mark.cell.x, mark.cell.y, mark.cell.layer}; },
        [](const Numbers& numbers) { return Landmark{SectorId(numbers[0]), {numbers[1], numbers[2], numbers[3]}}; });
}

Codec<QList<Landmark>> sortedLandmarksCodec()
{
    return codec::storedAs<QList<Landmark>>(codec::list(landmarkCodec()), std::identity(), [](QList<Landmark> marks) {
        std::ranges::sort(marks);
        marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
        return marks;
    });
}

QList<Landmark> landmarksOf(const Map& map)
{
    const std::vector<SectorId> sectors = map.sectorsInUse();
    const size_t count = std::min(sectors.size(), mostLandmarks);

    QList<Landmark> landmarks;
    for (size_t i = 0; i < count; ++i) {
        const SectorId id = sectors[i * sectors.size() / count];
        landmarks.append({id, map.sector(id).cell});
    }
    return landmarks;
}

bool isUnchanged(const Map& map, const Trail& trail)
{
    return trail.landmarks.size() == qsizetype(mostLandmarks) && trail.file == map.file &&
           trail.landmarks == landmarksOf(map);
}

/// The number of trails if there is none.
qsizetype indexOfTrail(const Adventure& adventure, const Expedition& expedition, MapId map)
{
    const QList<Trail>& trails = expedition.trails;
    return std::ranges::find_if(trails, [&](const Trail& trail) { return mapOf(adventure, trail) == map; }) -
           trails.begin();
}

} // namespace

Description<Dweller> Dweller::describe()
{
    return Description<Dweller>()
        .stored("place", &Dweller::place, codec::record<Place>())
        .stored("monster", &Dweller::kind, codec::reference<MonsterKindId>(domain::monsterKind, INT16_MIN, INT16_MAX))
        .stored("twin", &Dweller::twin, codec::number(0, INT32_MAX));
}

Description<Engagement> Engagement::describe()
{
    return Description<Engagement>()
        .stored("dweller", &Engagement::dweller, codec::record<Dweller>())
        .stored("combatant", &Engagement::combatant, codec::reference<combat::CombatantId>("combatant", 0, INT32_MAX))
        .stored("source", &Engagement::source, codec::words());
}

bool Trail::hasSeen(const Map& map, SectorId id) const
{
    return map.has(id) && std::ranges::binary_search(seen, Landmark{id, map.sector(id).cell});
}

Description<Trail> Trail::describe()
{
    return Description<Trail>()
        .stored("landmarks", &Trail::landmarks, codec::list(landmarkCodec(), 0, mostLandmarks))
        .stored("file", &Trail::file, codec::words())
        .stored("seen", &Trail::seen, sortedLandmarksCodec())
        .stored("revealed", &Trail::revealed, codec::list(codec::record<Place>()))
        .stored("dead", &Trail::dead, codec::list(codec::record<Dweller>()))
        .stored("engagements", &Trail::engagements, codec::list(codec::record<Engagement>()));
}

Description<Expedition> Expedition::describe()
{
    return Description<Expedition>()
        .stored("trails", &Expedition::trails, codec::list(codec::record<Trail>()))
        .stored("party", &Expedition::party, sectorCodec());
}

Description<Logbook> Logbook::describe()
{
    return Description<Logbook>().stored("expeditions", &Logbook::expeditions,
                                         codec::list(codec::record<Expedition>()));
}

std::optional<MapId> mapOf(const Adventure& adventure, const Trail& trail)
{
    std::optional<MapId> best;
    std::pair<qsizetype, bool> bestLikeness;

    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        const Map& map = adventure.map(id);
        const qsizetype standing = std::ranges::count_if(trail.landmarks, [&](const Landmark& mark) {
            return map.has(mark.sector) && map.sector(mark.sector).cell == mark.cell;
        });

        const std::pair likeness(standing, map.file == trail.file);
        if (2 * standing > trail.landmarks.size() && likeness > bestLikeness) {
            best = id;
            bestLikeness = likeness;
        }
    }
    return best;
}

bool leadsInto(const Expedition& expedition, const Adventure& adventure)
{
    // A map of a sector or two is found in any dungeon. So a larger one must be unchanged, or a third must fit.
    qsizetype lead = 0;
    for (const Trail& trail : expedition.trails) {
        const auto fit = mapOf(adventure, trail);
        if (fit && isUnchanged(adventure.map(*fit), trail))
            return true;
        lead += fit ? 2 * trail.landmarks.size() : -trail.landmarks.size();
    }
    return lead > 0;
}

Trail trailIn(const Adventure& adventure, const Expedition& expedition, MapId map)
{
    return expedition.trails.value(indexOfTrail(adventure, expedition, map));
}

qsizetype openTrail(const Adventure& adventure, Expedition& expedition, MapId map)
{
    const qsizetype index = indexOfTrail(adventure, expedition, map);
    if (index == expedition.trails.size())
        expedition.trails.append(Trail());

    expedition.trails[index].landmarks = landmarksOf(adventure.map(map));
    expedition.trails[index].file = adventure.map(map).file;
    return index;
}

void enterInLogbook(Logbook& logbook, const Adventure& adventure, const Expedition& expedition)
{
    QList<Expedition>& all = logbook.expeditions;
    const auto former = std::ranges::find_if(all, [&](const Expedition& each) { return leadsInto(each, adventure); });
    if (former != all.end())
        all.erase(former);
    all.prepend(expedition);
}

QByteArray writeLogbook(const Logbook& logbook)
{
    return expeditionFormat.wrap(descriptionOf<Logbook>().write(logbook));
}

Result<Logbook> readLogbook(const QByteArray& bytes)
{
    return expeditionFormat.unwrap(bytes).and_then(codec::record<Logbook>().read);
}

} // namespace kostka::dungeon
