#include "libgame/dungeon/play/monsters/Lures.h"

#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/monsters/Traps.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::monsters {
namespace {

constexpr int farthestControl = 16;
constexpr int lead = 3;      ///< in steps: how far it keeps ahead of the party
constexpr int patience = 60; ///< in decisions without a sight of the party

// The places in Monster::memory.
constexpr size_t controlSector = 0; ///< 0 while it does not lure
constexpr size_t controlSide = 1;   ///< a Direction plus 1, or 0 for a plate
constexpr size_t waited = 2;
constexpr size_t isDone = 3; ///< until it has lost track of the party

std::optional<TrapControl> chosenControl(const ActingMonster& actor)
{
    const auto& memory = actor.self().memory;
    const SectorId sector(memory[controlSector]);
    if (!actor.map().has(sector))
        return std::nullopt;
    return memory[controlSide] == 0 ? TrapControl{sector}
                                    : TrapControl{sector, turned(Direction::North, memory[controlSide] - 1)};
}

void stopLuring(ActingMonster& actor)
{
    actor.edit().memory = {};
    actor.edit().memory[isDone] = 1;
}

/// Whether the party, going after a monster at the control, would cross the trap.
bool liesOnTheWay(const ActingMonster& actor, const TrapControl& control, const std::set<SectorId>& hit)
{
    const Flood reached = flood(actor.map(), actor.world().party.sector, SideFlag::BlocksParty, 2 * farthestControl);
    auto each = std::ranges::find(reached, control.sector, &Reached::sector);
    for (; each != reached.end() && each->steps > 0; each = reached.begin() + each->previous) {
        if (hit.contains(each->sector))
            return true;
    }
    return hit.contains(actor.world().party.sector);
}

/// The nearest that lies on the party's way, or else the nearest of all.
std::optional<TrapControl> findTrap(const ActingMonster& actor)
{
    std::optional<TrapControl> nearest;
    for (const Reached& each : actor.explore(farthestControl, Crowds::Avoided, [](SectorId) { return false; })) {
        for (const TrapControl& control : controlsIn(actor.map(), each.sector)) {
            const std::set<SectorId> hit = sectorsHitBy(actor.map(), control);
            if (!hit.empty() && liesOnTheWay(actor, control, hit))
                return control;
            if (!hit.empty() && !nearest)
                nearest = control;
        }
    }
    return nearest;
}

void chooseTrap(ActingMonster& actor)
{
    const auto control = findTrap(actor);
    if (!control) {
        stopLuring(actor);
        return;
    }

    actor.edit().memory[controlSector] = control->sector.value;
    actor.edit().memory[controlSide] = control->side ? int(*control->side) + 1 : 0;
}

/// The way to turn for working the control, if it stands ready: at a lever, or beside a plate.
std::optional<Direction> readyAt(const ActingMonster& actor, const TrapControl& control)
{
    if (control.side)
        return actor.sector() == control.sector ? control.side : std::nullopt;

    for (const Direction direction : allDirections) {
        if (actor.beyond({actor.sector(), direction}) == control.sector)
            return direction;
    }
    return std::nullopt;
}

bool springTrap(ActingMonster& actor, const TrapControl& control)
{
    const auto direction = readyAt(actor, control);
    if (!direction || (!control.side && !actor.canGo(*direction)) ||
        !sectorsHitBy(actor.map(), control).contains(actor.world().party.sector))
        return false;

    stopLuring(actor);
    actor.edit().lastSeen = actor.world().party.sector;
    actor.engine().say(translate("Dungeon", "%1 springs a trap!").arg(nameOf(actor.world(), actor.id())));

    actor.edit().place.direction = *direction;
    if (control.side)
        Walking(actor.engine()).operate(actor.self().place);
    else
        actor.go(*direction);

    // A floor that has given way takes the party at once, even in a fight.
    if (const Place party = actor.world().party; isDeadly(actor.map().sector(party.sector)))
        Floors(actor.engine()).moveParty(party);
    return true;
}

void drawBack(ActingMonster& actor, const TrapControl& control)
{
    const Progress progress = actor.walkTo(control.sector, 2 * farthestControl);

    // It has arrived on a plate before the party is on the trap, so it must step off again.
    if (progress == Progress::Blocked || (progress == Progress::Arrived && !actor.retreat()))
        stopLuring(actor);
    else if (actor.exists())
        springTrap(actor, control);
}

} // namespace

void Lures::watch(ActingMonster& actor) const
{
    if (!chosenControl(actor) && actor.self().memory[isDone] == 0 && actor.seesParty())
        chooseTrap(actor);

    const auto control = chosenControl(actor);
    if (!control || springTrap(actor, *control))
        return;

    // It moves faster while the party is too close.
    if (!readyAt(actor, *control) && actor.stepsFromParty() < lead)
        actor.edit().rest = 0;
}

bool Lures::roam(ActingMonster& actor) const
{
    const auto control = chosenControl(actor);
    if (!control) {
        if (actor.self().lastSeen == nowhere && !actor.lineFromParty())
            actor.edit().memory = {};
        return false;
    }

    const bool isSeen = actor.lineFromParty().has_value();
    int& decisions = actor.edit().memory[waited];
    decisions = isSeen ? 0 : decisions + 1;

    if (decisions > patience)
        stopLuring(actor);
    else if (!readyAt(actor, *control) && actor.stepsFromParty() <= (isSeen ? lead : lead - 1))
        drawBack(actor, *control);
    else
        actor.faceParty();
    return true;
}

bool Lures::seeksFight(const ActingMonster& actor) const
{
    const auto control = chosenControl(actor);
    return !control || (actor.isBesideParty() && readyAt(actor, *control));
}

bool Lures::manoeuvre(ActingMonster& actor) const
{
    const auto control = chosenControl(actor);
    if (!control)
        return false;
    if (readyAt(actor, *control))
        return springTrap(actor, *control);

    drawBack(actor, *control);
    return true;
}

} // namespace kostka::dungeon::monsters
