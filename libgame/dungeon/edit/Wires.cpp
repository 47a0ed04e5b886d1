#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

#include <bit>

namespace kostka::dungeon {
namespace {

bool hasLineOn(const Side& side, Triggers triggers)
{
    return std::ranges::any_of(side.program, [&](const Line& line) { return line.triggers.testAnyFlags(triggers); });
}

void cutWires(Map& map, SectorId target, const std::function<bool(const Action&)>& isCut)
{
    const auto sendsIt = [&](const Line& line) {
        if (const auto* cancel = std::get_if<op::CancelAction>(&line.multiaction))
            return isCut({.target = cancel->target});
        const auto* send = std::get_if<op::SendAction>(&line.multiaction);
        return send && isCut(send->action);
    };

    for (const SectorId id : sectorsThatReferTo(map, SectorSet({&target, 1}))) {
        if (map.sector(id).isPlate() && isCut(map.sector(id).plateAction())) {
            map.edit(id).target = {};
            map.edit(id).actionCode = ActionCode::None;
            map.edit(id).plateMask = {};
        }
        for (const Direction direction : allDirections) {
            const Place place{id, direction};
            if (isCut(map.side(place).action))
                map.edit(place).action = {};
            for (LineId line(int(map.side(place).program.size()) - 1); line.value >= 0; --line.value) {
                if (sendsIt(map.side(place).program[line.value]))
                    removeLine(map.edit(place).program, line);
            }
        }
    }
}

/// The lines that waited for a touch then wait for an action.
Action makeTriggerable(Map& map, Place target)
{
    if (!hasLineOn(map.side(target), Trigger::ActionReceived)) {
        for (Line& line : map.edit(target).program) {
            if (line.triggers.testFlag(Trigger::Touched))
                line.triggers.setFlag(Trigger::Touched, false).setFlag(Trigger::ActionReceived);
        }
    }
    return {ActionCode::None, target};
}

/// A passage has no secondary to show, so that flag is free to mean "switched off". A first line then stops the rest.
Action makeSwitchable(Map& map, Place target)
{
    const op::IfSideFlag isOn{std::countr_zero(quint32(SideFlag::SecondaryVisible)), true, LineId(1)};
    const Line guard{.multiaction = isOn, .triggers = Trigger::Passed, .stops = true};
    for (const Place each : bothSides(map, target)) {
        Side& side = map.edit(each);
        if (side.secondary != PictureId()) {
            map.edit(target).flags.setFlag(SideFlag::Mirrors, false);
            break;
        }
        side.flags |= SideFlag::Mirrors;
        if (hasLineOn(side, Trigger::Passed) && side.program.constFirst() != guard) {
            renumberJumps(side.program, [](int line) { return line + 1; });
            side.program.prepend(guard);
        }
    }
    return {ActionCode::ToggleSecondary, target};
}

/// A closed pit or teleport is ordinary floor that has kept its target.
std::optional<ActionCode> actionOnFloor(const Map& map, SectorId id)
{
    const Sector& floor = map.sector(id);
    if (floor.type == SectorType::Pit)
        return ActionCode::TogglePit;
    if (floor.isTeleport())
        return ActionCode::ToggleTeleport;
    if (floor.type != SectorType::Normal || floor.actionCode != ActionCode::None || !map.has(floor.target.sector))
        return std::nullopt;

    const Cell under{floor.cell.x, floor.cell.y, floor.cell.layer - 1};
    return map.sector(floor.target.sector).cell == under ? ActionCode::TogglePit : ActionCode::ToggleTeleport;
}

/// Readies what is there to be worked from elsewhere, and returns the action that works it.
Result<Action> takeControlOf(Map& map, Place target)
{
    const Side side = map.side(target);
    const bool isWay = side.primary != PictureId() && map.exitOf(target);
    const bool isBare = side.secondary == PictureId() && !isWay;
    const bool isTrap = hasAny<effect::FiresItem, effect::HarmsParty>(effectsOf(side.program));
    const auto control = [&](ActionCode code, SideFlags mask) {
        stopOpeningByTouch(map, target);
        return Action{code, target, mask};
    };

    if (side.isDoor())
        return control(ActionCode::Toggle, blocksAll);
    if (isChest(map, target))
        return control(ActionCode::Toggle, {});
    if (!side.isSecret() &&
        hasLineOn(side, isBare || isTrap ? Trigger::Touched | Trigger::ActionReceived : Trigger::ActionReceived))
        return makeTriggerable(map, target);
    if (isBare && hasLineOn(side, Trigger::Passed))
        return makeSwitchable(map, target);
    if (side.secondary != PictureId() && !side.isSecret())
        return control(ActionCode::ToggleSecondary, {});
    if (isWay)
        return control(ActionCode::TogglePrimary, blocksAll);
    if (const auto code = actionOnFloor(map, target.sector))
        return Action{*code, target};
    return fail(translate("Dungeon", "There is nothing to work there. End the wire on a door, a chest, a pit, a "
                                     "teleport, a trap or a side with lines."));
}

void sendAlso(Map& map, Place from, const Action& action, Triggers triggers)
{
    const Line line{op::SendAction{action}, triggers};
    if (!map.side(from).program.contains(line))
        addLine(map, from, line);
}

/// A plate has one target, so for several it triggers a side of its own sector, whose lines send to them.
Result<> wirePlateAlso(Map& map, SectorId id, Place to)
{
    const Action first = map.sector(id).plateAction();
    const bool hasRelay = first.code == ActionCode::None && first.target.sector == id &&
                          hasAny<effect::SendsAction>(effectsOf(map.side(first.target).program));
    const auto free = std::ranges::find_if(allDirections, [&](Direction direction) {
        return !isFitted(map.side({id, direction})) && Place{id, direction} != first.target &&
               Place{id, direction} != to;
    });
    if (!hasRelay && free == allDirections.end())
        return fail(
            translate("Dungeon", "To work a second thing, a plate needs a side of its sector that bears nothing."));

    const Place relay = hasRelay ? first.target : Place{id, *free};
    return takeControlOf(map, to).map([&](const Action& action) {
        if (!hasRelay)
            sendAlso(map, relay, first, Trigger::ActionReceived);
        sendAlso(map, relay, action, Trigger::ActionReceived);
        map.edit(id).target = relay;
        map.edit(id).actionCode = ActionCode::None;
        map.edit(id).plateMask = {};
    });
}

/// When a side that is a wire's start sends. Empty if it has nothing that would.
Triggers occasionToSend(const Map& map, Place from)
{
    const Side& side = map.side(from);
    if (side.isDoor())
        return Trigger::Opened | Trigger::Closed;
    if (side.hasNiche && !side.isSwitch() && !isChest(map, from))
        return Trigger::NicheChanged;
    if (side.showsSecondary() || (side.showsPrimary() && isFitted(side)))
        return Trigger::Touched;
    return side.showsPrimary() ? Triggers() : Trigger::Passed;
}

} // namespace

void stopOpeningByTouch(Map& map, Place door)
{
    for (const Place each : bothSides(map, door)) {
        if (map.side(each).action.target == each)
            map.edit(each).action = {};
    }
}

Result<> wire(Map& map, Place from, Place to)
{
    const Sector start = map.sector(from.sector);
    const Side& source = start.sides[size_t(from.direction)];
    const auto isTarget = [targets = bothSides(map, to)](Place place) {
        return std::ranges::count(targets, place) > 0;
    };

    if (!source.showsSecondary() && !source.isDoor() && !source.hasNiche) {
        if (start.isPlate() && !start.targetIsText() && map.has(start.target.sector) && !isTarget(start.target))
            return wirePlateAlso(map, from.sector, to);
        if (start.isPlate() || start.hasFifthExit())
            return wireFloor(map, from.sector, to);
    }

    const Triggers occasion = occasionToSend(map, from);
    if (!occasion || isTarget(from))
        return fail(translate(
            "Dungeon", "Drag from a lever, a button, a plate, a passage, a niche or a door to what it should work."));

    return takeControlOf(map, to).map([&](const Action& action) {
        const bool isTaken = source.action != Action() && !isTarget(source.action.target);
        if (isTaken || action.code == ActionCode::None || !occasion.testAnyFlags(Trigger::Touched | Trigger::Passed)) {
            // A door that shuts takes back what it did, but springs no trap a second time.
            sendAlso(map, from, action,
                     action.code == ActionCode::None ? occasion & ~Triggers(Trigger::Closed) : occasion);
            return;
        }
        map.edit(from).action = action;
        map.edit(from).flags.setFlag(SideFlag::ActsOnPassing, occasion.testFlag(Trigger::Passed));
    });
}

Result<> wireFloor(Map& map, SectorId from, Place to)
{
    if (map.sector(from).isPlate()) {
        return takeControlOf(map, to).map([&](const Action& action) {
            map.edit(from).target = to;
            map.edit(from).actionCode = action.code;
            map.edit(from).plateMask = action.mask;
        });
    }

    // The target direction of stairs says how far the party turns, not which way it then faces.
    Sector& sector = map.edit(from);
    sector.target = {to.sector, sector.type == SectorType::Stairs ? sector.target.direction : to.direction};
    return {};
}

void cutWiresTo(Map& map, Place side)
{
    cutWires(map, side.sector,
             [side](const Action& action) { return action.target == side && !worksFloor(action.code); });
}

void cutWiresToFloor(Map& map, SectorId id)
{
    cutWires(map, id, [id](const Action& action) { return action.target.sector == id && worksFloor(action.code); });
}

} // namespace kostka::dungeon
