#include "libgame/dungeon/play/monsters/ActingMonster.h"

#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/monsters/Specproc.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::monsters {

ActingMonster::ActingMonster(TickIndex& scene, MonsterId id)
    : m_scene(scene)
    , m_id(id)
    , m_ways(&ExitTable::of(map()))
    , m_kind(*world().kindOf(self()))
    , m_specproc(specprocOf(m_kind))
{}

qsizetype ActingMonster::index() const
{
    const QList<Monster>& all = world().here().monsters;
    if (m_index >= all.size() || all[m_index].id != m_id)
        m_index = world().find(m_id) - all.data();
    return m_index;
}

std::optional<Offset> ActingMonster::lineFromParty() const
{
    const auto offset = m_scene.sight().lineTo(map(), sector());
    if (!offset || (offset->squares() > m_kind.sight && offset->steps() > 1))
        return std::nullopt;

    const bool isHidden = !has(Trait::SensesInvisible) && partyIs(world(), Condition::Invisible);
    return isHidden || has(Condition::Blind) ? std::nullopt : offset;
}

bool ActingMonster::seesParty() const
{
    const auto offset = lineFromParty();
    return offset && (offset->steps() <= 1 || offset->along(self().place.direction) <= 0);
}

bool ActingMonster::isBesideParty() const
{
    const auto found = bearing();
    return found && found->isInReach;
}

void ActingMonster::faceParty()
{
    if (const auto found = bearing())
        edit().place.direction = opposite(found->direction);
    else if (const auto offset = lineFromParty())
        edit().place.direction = offset->backward();
}

SectorId ActingMonster::beyond(Place side) const
{
    const SectorExits& from = m_ways->at(side.sector);
    const SectorId exit = from.exits[size_t(side.direction)];
    if (!m_ways->has(exit) || (from.blocks(side.direction, SideFlag::BlocksMonsters) && !m_specproc.opens(*this, side)))
        return nowhere;

    // One that was placed inside a no-go area may cross it to get out.
    const auto isShunned = [&](SectorId id) {
        return m_ways->at(id).isDeadly || (m_ways->at(id).isNoGo && !from.isNoGo);
    };

    const SectorId landing = m_ways->landingOf(exit);
    return !isShunned(exit) && !isShunned(landing) && isInTerritory(landing) ? landing : nowhere;
}

bool ActingMonster::isInTerritory(SectorId sector) const
{
    if (!m_territory)
        m_territory = self().goal == nowhere ? m_specproc.territory(*this) : std::vector<SectorId>();
    return m_territory->empty() || std::ranges::binary_search(*m_territory, sector);
}

bool ActingMonster::hasRoomIn(SectorId sector) const
{
    return m_scene.hasRoom(sector, m_kind) && (sector != world().party.sector || has(Trait::EntersPartySquare));
}

bool ActingMonster::canGo(Direction direction) const
{
    const Place side{sector(), direction};
    const SectorId next = beyond(side);
    if (next == nowhere)
        return false;

    // A teleport kills whoever stands where it leads.
    const SectorId entered = m_ways->at(side.sector).exits[size_t(direction)];
    if (entered != next && map().sector(entered).isTeleport())
        return m_scene.isEmpty(next) && next != world().party.sector;
    return hasRoomIn(next);
}

Flood ActingMonster::explore(int mostSteps, Crowds crowds, const std::function<bool(SectorId)>& isGoal) const
{
    const auto leadsTo = [&](Place side) {
        const SectorId next = beyond(side);
        return crowds == Crowds::Ignored || hasRoomIn(next) ? next : nowhere;
    };

    Flood reached = floodUntil(*m_ways, sector(), mostSteps, leadsTo, isGoal);
    m_scene.countSearched(reached.size());
    return reached;
}

std::optional<QList<Direction>> ActingMonster::wayTo(const std::function<bool(SectorId)>& isGoal, int mostSteps,
                                                     Crowds crowds) const
{
    const Flood reached = explore(mostSteps, crowds, isGoal);
    return isGoal(reached.back().sector) ? std::optional(stepsOf(reached)) : std::nullopt;
}

void ActingMonster::go(Direction direction)
{
    edit().path = {};
    edit().pathEnd = nowhere;
    cross(direction);
}

bool ActingMonster::plan(SectorId target, int mostSteps, Crowds crowds)
{
    const auto way = wayTo([target](SectorId each) { return each == target; }, mostSteps, crowds);
    if (way) {
        edit().path = *way;
        edit().pathEnd = target;
    }
    return way.has_value();
}

void ActingMonster::sidestep()
{
    constexpr int stepsAhead = 4;

    const QList<Direction> path = self().path;
    SectorId waypoint = sector();
    qsizetype skipped = 0;
    for (; skipped < std::min<qsizetype>(stepsAhead, path.size()) && waypoint != nowhere; ++skipped)
        waypoint = beyond({waypoint, path[skipped]});

    const auto way = wayTo([waypoint](SectorId each) { return each == waypoint; }, 2 * stepsAhead, Crowds::Avoided);
    if (way && !way->isEmpty())
        edit().path = *way + path.mid(skipped);
}

Progress ActingMonster::walkTo(SectorId target, int mostSteps)
{
    // Other monsters usually move out of the way, so it waits a few decisions before it searches for another route.
    constexpr int failuresBeforeDetour = 8;

    if (sector() == target)
        return Progress::Arrived;

    const bool hasPath =
        self().pathEnd == target && !self().path.isEmpty() && beyond({sector(), self().path.first()}) != nowhere;
    if (!hasPath || self().failures == failuresBeforeDetour) {
        if (!m_scene.hasTimeToPlan()) {
            edit().rest = 0;
            return Progress::UnderWay;
        }
        if (!plan(target, mostSteps, hasPath ? Crowds::Avoided : Crowds::Ignored) && !hasPath)
            return Progress::Blocked;
    }

    if (!canGo(self().path.first()))
        sidestep();
    if (!canGo(self().path.first()))
        return Progress::Blocked;

    if (cross(self().path.first()) && exists() && !self().path.isEmpty())
        edit().path.removeFirst();
    if (exists() && self().path.isEmpty())
        edit().path = {};
    return Progress::UnderWay;
}

bool ActingMonster::retreat()
{
    // Straight on is tried first, so that a flight does not zigzag.
    for (const int quarters : {0, 2, 1, 3}) {
        const Direction direction = turned(self().place.direction, quarters);
        if (canGo(direction) && m_scene.stepsFromParty(beyond({sector(), direction})) > stepsFromParty()) {
            go(direction);
            return true;
        }
    }
    return false;
}

bool ActingMonster::cross(Direction direction)
{
    const Place side{sector(), direction};
    edit().place.direction = direction;

    if (const SideFlags flags = map().side(side).flags; flags.testFlag(SideFlag::BlocksMonsters)) {
        if (!flags.testFlag(SideFlag::PrimaryForward))
            Walking(engine()).operate(side);
        return false;
    }

    m_scene.move(m_id, {*map().exitOf(side), direction});
    if (exists() && has(Behaviour::Collects))
        collect();
    if (exists())
        m_specproc.hasPassed(*this, side);

    // A plate may have changed the map.
    m_ways = &ExitTable::of(map());
    return true;
}

void ActingMonster::collect()
{
    const SectorId here = sector();
    if (std::ranges::none_of(map().piles, [here](const Pile& pile) { return pile.corner.sector == here; }))
        return;

    const QList<ItemId> items = LooseItems(engine()).clearFloor(here);
    if (exists())
        edit().carried << items;
}

} // namespace kostka::dungeon::monsters
