#include "libgame/dungeon/analysis/Summary.h"

#include <set>

namespace kostka::dungeon {
namespace {

void countSide(Summary& summary, const Map& map, Place place)
{
    if (map.sector(place.sector).exits[size_t(place.direction)] != nowhere) {
        const auto facing = map.facing(place);
        ++summary.links;
        if (!facing || map.exitOf(*facing) != place.sector)
            ++summary.oneWayLinks;
    }

    const Side& side = map.side(place);
    if (side.action.code != ActionCode::None || side.action.target.sector != nowhere)
        ++summary.sidesWithActions;
    summary.multiactions += int(side.program.size());
}

} // namespace

Summary summarise(const Adventure& adventure)
{
    Summary summary;
    for (const Map& map : adventure.maps) {
        std::set<int> layers;
        for (const SectorId id : map.sectorsInUse()) {
            ++summary.sectors;
            layers.insert(map.sector(id).cell.layer);
            for (const Direction direction : allDirections)
                countSide(summary, map, {id, direction});
        }
        summary.layers += int(layers.size());
        summary.monsters += int(map.monsters.size());
    }
    return summary;
}

} // namespace kostka::dungeon
