#include "libgame/dungeon/formats/skeldal/adaptation/SimplifiedSectors.h"

#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/edit/library/Naming.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon::skeldal {
// The comments say what the simplified rules do, and the code gives the game something that does the same.
namespace {

constexpr Triggers frameTriggers = Trigger::AnyFrame | Trigger::OddFrame | Trigger::Opened | Trigger::Closed;
constexpr int primaryForwardBit = 11;
constexpr int secondaryForwardBit = 15;

/// Looks at the programs that this one shares too.
bool hasLineThat(const Map& map, const Program& program, const std::function<bool(const Line&)>& fits)
{
    return std::ranges::any_of(program, [&](const Line& line) {
        const auto* share = std::get_if<op::ShareProgram>(&line.multiaction);
        const Program shared = share && map.has(share->side.sector) ? map.side(share->side).program : Program();
        return fits(line) || (shared.size() <= longestRebuiltProgram && std::ranges::any_of(shared, fits));
    });
}

bool waitsFor(const Side& side, Triggers triggers)
{
    return side.program.size() <= longestRebuiltProgram &&
           std::ranges::any_of(side.program, [&](const Line& line) { return line.triggers.testAnyFlags(triggers); });
}

/// A touch flips only the secondary, and an action sets both directions alike.
void keepDirections(Side& side, const Map& map)
{
    using enum SideFlag;
    const auto tests = [&](int bit) {
        return hasLineThat(map, side.program, [&](const Line& line) {
            const auto* test = std::get_if<op::IfSideFlag>(&line.multiaction);
            return test && test->bit == bit;
        });
    };
    const bool flips = side.secondary != PictureId() && side.flags.testFlag(TouchFlips);

    if (side.primaryAnimation.last > 0) {
        if (flips && !side.flags.testFlag(PrimaryEndless))
            side.flags.setFlag(TouchFlips, false);
        if (side.secondaryAnimation.last == 0 && waitsFor(side, Trigger::ActionTookEffect) &&
            !tests(secondaryForwardBit))
            side.flags.setFlag(SecondaryForward, side.flags.testFlag(PrimaryForward));
    } else if (!tests(primaryForwardBit)) {
        if (side.secondaryAnimation.last > 0)
            side.flags.setFlag(PrimaryForward, side.flags.testFlag(SecondaryForward));
    } else if (flips) {
        side.flags |= PrimaryEndless;
    }
}

/// The secondary raises all the triggers of an animation. With one frame, its odd frame is its last.
/// Returns how many ticks sooner it now arrives.
int keepTriggersOfSecondary(Side& side)
{
    using enum SideFlag;
    Animation& animation = side.secondaryAnimation;
    if (animation.last == 0 || side.flags.testFlag(SecondaryEndless) || !waitsFor(side, frameTriggers))
        return 0;

    if (side.flags.testFlag(PrimaryEndless))
        side.primaryAnimation = {};
    if (side.primaryAnimation.last > 0 || !waitsFor(side, Trigger::Opened))
        return 0;

    const int sooner = animation.last - 1;
    const bool isThere =
        side.flags.testFlag(SecondaryForward) ? animation.frame >= animation.last : animation.frame > 0;
    animation = {.last = 1, .frame = isThere ? 1 : 0};

    for (Line& line : side.program) {
        // An action that waits arrives before the tick's animations, not among them.
        auto* send = std::get_if<op::SendAction>(&line.multiaction);
        if (send && sooner > 0 && !(line.triggers & ~(Trigger::Opened | Trigger::Closed)))
            send->delay = std::min(std::max(1, send->delay) + sooner, int(UINT8_MAX));
        if (line.triggers.testFlag(Trigger::Opened))
            line.triggers.setFlag(Trigger::Opened, false).setFlag(Trigger::OddFrame);
    }
    return sooner;
}

/// "Back and forth" swings for ever by itself, and raises triggers all the while.
void keepSwinging(Side& side, Place place, int sooner, RebuildContext& context, bool isDoorway)
{
    using enum SideFlag;
    for (const bool isPrimary : {true, false}) {
        const Animation animation = isPrimary ? side.primaryAnimation : side.secondaryAnimation;
        const SideFlag endless = isPrimary ? PrimaryEndless : SecondaryEndless;
        const SideFlag forward = isPrimary ? PrimaryForward : SecondaryForward;
        if (animation.last == 0 || !side.flags.testFlag(isPrimary ? PrimaryBounces : SecondaryBounces) ||
            side.flags.testFlag(endless))
            continue;

        const bool governs = isPrimary || side.primaryAnimation.last == 0;
        if (governs && waitsFor(side, frameTriggers)) {
            if (animation.frame == 0)
                side.flags |= forward;
            const op::SendAction again{{ActionCode::Open, place}, sooner > 0 ? 2 * sooner + 1 : 0};
            insertRebuiltLine(side.program, 0, {again, Trigger::Closed}, context);
        } else if (!(governs && isDoorway) && (isPrimary || !side.flags.testFlag(TouchFlips))) {
            // A door or a button is left to spring back: an endless one could not be worked.
            side.flags |= endless;
        }
    }
}

/// An empty action that flips something counts as having taken effect. In the game, toggling a missing picture does.
void keepEffect(Action& action, const Map& map)
{
    if (action.code != ActionCode::None || !action.mask || !map.has(action.target.sector))
        return;
    if (const Side& side = map.side(action.target);
        side.secondary == PictureId() && waitsFor(side, Trigger::ActionTookEffect))
        action.code = ActionCode::ToggleSecondary;
}

/// Calls `visit(action)` for the side's own action and those of its lines.
void forEachAction(Side& side, const std::function<void(Action&)>& visit)
{
    visit(side.action);
    for (Line& line : side.program) {
        if (auto* send = std::get_if<op::SendAction>(&line.multiaction))
            visit(send->action);
    }
}

void rebuildSide(Side& side, Place place, const Map& map, RebuildContext& context)
{
    if (side.program.size() > longestRebuiltProgram || context.addedLines >= mostAddedLines)
        return;

    forEachAction(side, [&](Action& action) { keepEffect(action, map); });
    const bool isDoorway = map.exitOf(place) && side.flags.testFlag(SideFlag::BlocksParty);
    keepSwinging(side, place, keepTriggersOfSecondary(side), context, isDoorway);
    keepDirections(side, map);
    rebuildProgram(side, place, map, context);
}

/// A teleport with no target is plain floor.
void rebuildFloor(Sector& sector, SectorId id, const Map& map)
{
    const auto leadsToAnotherMap = [&](Direction direction) {
        const auto wayIn = map.facing({id, direction});
        return wayIn && hasAny<effect::LeavesMap>(effectsOf(map.side(*wayIn).program));
    };

    sector.simplifiedRules = false;

    // One that shows the way to another map keeps its looks.
    if (sector.isDeadlyTeleport() && std::ranges::any_of(allDirections, leadsToAnotherMap))
        sector.target.sector = id;
    else if (sector.isDeadlyTeleport())
        sector.type = SectorType::Normal;

    if (!sector.isPlate() || sector.targetIsText() || !map.has(sector.target.sector))
        return;

    Action action = sector.plateAction();
    keepEffect(action, map);
    sector.actionCode = action.code;
}

bool isBare(const Side& side)
{
    return side.program.isEmpty() && !side.action.mask && side.action.code != ActionCode::OpenTeleport &&
           side.primaryAnimation.last == 0 && side.secondaryAnimation.last == 0;
}

void rebuildMap(Map& map, RebuildContext& context, LossLog& losses)
{
    const Map before = map;
    std::set<SectorId> openedTeleports;
    const auto noteOpening = [&](const Action& action) {
        if (action.code == ActionCode::OpenTeleport && before.has(action.target.sector) &&
            before.isSimplified(action.target))
            openedTeleports.insert(action.target.sector);
    };

    before.forEachSector([&](SectorId id, const Sector& old) {
        noteOpening(old.plateAction());
        if (!old.isPlate() && !old.isTeleport() && std::ranges::all_of(old.sides, isBare))
            return;

        Sector sector = old;
        for (Side& side : sector.sides)
            forEachAction(side, noteOpening);
        if (!old.simplifiedRules)
            return;

        rebuildFloor(sector, id, before);
        for (const Direction direction : allDirections)
            rebuildSide(sector.sides[size_t(direction)], {id, direction}, before, context);
        if (sector.sides != old.sides)
            losses.note(Loss::SimplifiedRules, id.value);
        map.edit(id) = sector;
    });

    // One that is opened in play must not kill either.
    for (const SectorId id : openedTeleports) {
        if (const Sector& sector = before.sector(id);
            sector.target.sector == nowhere && sector.type != SectorType::Pit && !sector.isPlate())
            map.edit(id).target.sector = id;
    }
}

} // namespace

void rebuildSimplifiedSectors(Adventure& adventure, LossLog& losses)
{
    RebuildContext context{.usedFlags = flagsUsedIn(adventure)};
    for (ItemId id; id.value < adventure.itemKinds.size(); ++id.value) {
        if (adventure.itemKind(id)->keyNumber == ItemKind::lockpickNumber)
            context.lockpicks.push_back(id);
    }
    for (Map& map : adventure.maps)
        rebuildMap(map, context, losses);
}

} // namespace kostka::dungeon::skeldal
