#include "editors/dungeon/render/print/PlayersMap.h"

#include "editors/dungeon/render/PlanSides.h"
#include "libgame/dungeon/table/SeenMap.h"

namespace kostka::dungeon {
namespace {

bool isConcealed(const SideBuild& build)
{
    return build.symbol == Symbol::SecretDoor || build.symbol == Symbol::Illusion;
}

/// A plain wall with an exit behind it counts too: only some lever can take it away.
bool seemsWall(const SideBuild& build)
{
    return isConcealed(build) || build == SideBuild{Edge::Wall};
}

class RoomFinder
{
public:
    enum class Found : quint8 { No, Openly, Secretly };

    explicit RoomFinder(const Map& map)
        : m_map(map)
        , m_sides(map)
        , m_found(size_t(map.sectors.size()))
    {}

    Found found(SectorId id) const { return m_found[size_t(id.value)]; }

    void explore(const std::vector<SectorId>& entrances)
    {
        std::vector<SectorId> behindWalls;
        flood(entrances, Found::Openly, &behindWalls);
        flood(behindWalls, Found::Secretly, nullptr);
    }

private:
    /// Stops at walls if there is a list for what lies behind them.
    void flood(std::vector<SectorId> pending, Found how, std::vector<SectorId>* behindWalls)
    {
        while (!pending.empty()) {
            const SectorId id = pending.back();
            pending.pop_back();
            if (!m_map.has(id) || found(id) != Found::No)
                continue;

            m_found[size_t(id.value)] = how;
            const Sector& sector = m_map.sector(id);
            if (sector.hasFifthExit())
                pending.push_back(sector.target.sector);

            for (size_t i = 0; i < sector.sides.size(); ++i) {
                const bool stops = behindWalls && seemsWall(m_sides.buildOf(sector.sides[i], true));
                (stops ? *behindWalls : pending).push_back(sector.exits[i]);

                for (const Line& line : sector.sides[i].program) {
                    if (const auto* teleport = std::get_if<op::TeleportParty>(&line.multiaction))
                        pending.push_back(teleport->target.sector);
                }
            }
        }
    }

    const Map& m_map;
    SideReader m_sides;
    std::vector<Found> m_found;
};

/// The start, and wherever another map sends the party.
std::vector<SectorId> entrancesOf(const Adventure& adventure, MapId id)
{
    const Map& entered = adventure.map(id);
    std::vector<SectorId> entrances{entered.start.sector};

    for (const Map& map : adventure.maps) {
        if (&map == &entered || entered.file.isEmpty())
            continue;

        map.forEachSector([&](SectorId /*id*/, const Sector& sector) {
            for (const Side& side : sector.sides) {
                for (const Line& line : side.program) {
                    const auto* go = std::get_if<op::GoToMap>(&line.multiaction);
                    if (go && go->file.compare(entered.file, Qt::CaseInsensitive) == 0)
                        entrances.emplace_back(go->sector);
                }
            }
        });
    }
    return entrances;
}

/// Takes what cannot be seen off a side. Returns whether it still has an exit.
bool disguiseSide(Side& side, const SideReader& sides, const Map& map, Place place)
{
    // The exit may lead to a secret room that has been taken out, and the side is still what it was.
    const bool hasExit = map.sector(place.sector).exits[size_t(place.direction)] != nowhere;
    const SideBuild build = sides.buildOf(side, hasExit);
    const auto facing = map.facing(place);
    const bool isConcealedBehind =
        facing && map.exitOf(*facing) == place.sector && isConcealed(sides.buildOf(map.side(*facing), true));

    const bool isUnseen = build.symbol == Symbol::Barrier;
    const bool isWall = seemsWall(build) || side.isSecret() || isConcealedBehind || (hasExit ? !facing : isUnseen);
    if (isWall || isUnseen) {
        const Side plain = isWall ? Side() : Side::passage();
        const SideFlags ofFitting = SideFlag::SecondaryVisible | SideFlag::SecondaryEndless | SideFlag::TouchFlips;
        side.flags = plain.flags | (sides.fittingOf(side, hasExit) ? side.flags & ofFitting : SideFlags());
        side.primary = PictureId(isWall ? UINT16_MAX : 0); // no picture has this number, so it is no door
        side.primaryAnimation = {};
    }

    side.flags.setFlag(SideFlag::BlocksMonsters, false);
    side.action = {};
    side.program.clear();
    return hasExit && !isWall;
}

} // namespace

Map withoutSecretRooms(const Adventure& adventure, MapId id)
{
    const Map& map = adventure.map(id);
    RoomFinder finder(map);
    finder.explore(entrancesOf(adventure, id));

    Map shown = map;
    map.forEachSector([&](SectorId each, const Sector& /*sector*/) {
        // A part with no way in at all is no secret, only unfinished.
        if (finder.found(each) == RoomFinder::Found::No)
            finder.explore({each});
        if (finder.found(each) == RoomFinder::Found::Secretly)
            shown.edit(each).type = SectorType::Unused;
    });
    return shown;
}

Map disguised(const Map& map)
{
    const SideReader sides(map);

    Map seen = map;
    seen.piles.clear();
    seen.monsters.clear();
    for (Niche& niche : seen.niches)
        niche.items.clear();

    map.forEachSector([&](SectorId id, const Sector& /*original*/) {
        Sector& sector = seen.edit(id);
        sector.type = seemingType(sector.type);
        sector.actionCode = ActionCode::None;
        sector.flags = {};
        sector.note.clear();

        for (const Direction direction : allDirections) {
            if (!disguiseSide(sector.sides[size_t(direction)], sides, map, {id, direction}))
                sector.exits[size_t(direction)] = nowhere;
        }
    });
    return seen;
}

} // namespace kostka::dungeon
