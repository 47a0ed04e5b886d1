#include "libgame/dungeon/formats/Migration.h"

#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/play/state/World.h"

#include <QRegularExpression>

namespace kostka::dungeon {
namespace migration {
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
        return fits(line) || (shared.size() <= longestProgram && std::ranges::any_of(shared, fits));
    });
}

bool waitsFor(const Side& side, Triggers triggers)
{
    return side.program.size() <= longestProgram &&
           std::ranges::any_of(side.program, [&](const Line& line) { return line.triggers.testAnyFlags(triggers); });
}

/// A touch flipped only the secondary, and an action set both directions alike.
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

/// The secondary raised all the triggers of an animation. With one frame, its odd frame is its last.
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

/// "Back and forth" swung for ever by itself, and raised triggers all the while.
void keepSwinging(Side& side, Place place, int sooner, MigrationContext& context, bool isDoorway)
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
            insertLine(side.program, place, 0, {again, Trigger::Closed}, context);
        } else if (!(governs && isDoorway) && (isPrimary || !side.flags.testFlag(TouchFlips))) {
            // A door or a button is left to spring back: an endless one could not be worked.
            side.flags |= endless;
        }
    }
}

/// An empty action that flipped something counted as having taken effect. Toggling a picture that is not there does.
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

void migrateSide(Side& side, Place place, const Map& map, MigrationContext& context)
{
    if (side.program.size() > longestProgram || context.addedLines >= mostAddedLines)
        return;

    // The form left this mask behind, and it let the party through a shut door.
    if (side.isDoor() && side.action.code == ActionCode::None && side.action.target == place)
        side.action.mask = {};

    forEachAction(side, [&](Action& action) { keepEffect(action, map); });
    const bool isDoorway = map.exitOf(place) && side.flags.testFlag(SideFlag::BlocksParty);
    keepSwinging(side, place, keepTriggersOfSecondary(side), context, isDoorway);
    keepDirections(side, map);
    migrateProgram(side, place, map, context);
}

/// A plate flipped all that blocks, and a teleport with no target was plain floor.
void migrateFloor(Sector& sector, SectorId id, const Map& map)
{
    const auto leadsToAnotherMap = [&](Direction direction) {
        const auto wayIn = map.facing({id, direction});
        return wayIn && hasAny<effect::LeavesMap>(effectsOf(map.side(*wayIn).program));
    };

    // One that shows the way to another map keeps its looks.
    if (sector.isDeadlyTeleport() && std::ranges::any_of(allDirections, leadsToAnotherMap))
        sector.target.sector = id;
    else if (sector.isDeadlyTeleport())
        sector.type = SectorType::Normal;

    if (!sector.isPlate() || sector.targetIsText() || !map.has(sector.target.sector))
        return;

    Action action{sector.actionCode, sector.target, blocksAll};
    keepEffect(action, map);
    sector.actionCode = action.code;
    sector.plateMask = action.mask;
}

bool isBare(const Side& side)
{
    return side.program.isEmpty() && !side.action.mask && side.action.code != ActionCode::OpenTeleport &&
           side.primaryAnimation.last == 0 && side.secondaryAnimation.last == 0;
}

void migrateMap(Map& map, MigrationContext& context)
{
    const Map before = map;
    std::set<SectorId> openedTeleports;
    const auto noteOpening = [&](const Action& action) {
        if (action.code == ActionCode::OpenTeleport && before.has(action.target.sector))
            openedTeleports.insert(action.target.sector);
    };

    before.forEachSector([&](SectorId id, const Sector& old) {
        noteOpening(old.plateAction());
        if (!old.isPlate() && !old.isTeleport() && std::ranges::all_of(old.sides, isBare))
            return;

        Sector sector = old;
        migrateFloor(sector, id, before);
        for (const Direction direction : allDirections) {
            forEachAction(sector.sides[size_t(direction)], noteOpening);
            migrateSide(sector.sides[size_t(direction)], {id, direction}, before, context);
        }
        if (sector != old)
            map.edit(id) = sector;
    });

    // One that is opened in play must not kill either.
    for (const SectorId id : openedTeleports) {
        if (const Sector& sector = before.sector(id);
            sector.target.sector == nowhere && sector.type != SectorType::Pit && !sector.isPlate())
            map.edit(id).target.sector = id;
    }
}

GameFlags flagsUsedIn(const Adventure& adventure)
{
    GameFlags used;
    for (Map map : adventure.maps) {
        changeLines(map, [&](const Line& line) {
            if (const auto* test = std::get_if<op::IfFlag>(&line.multiaction))
                used.set(size_t(test->flag));
            else if (const auto* change = std::get_if<op::ChangeFlag>(&line.multiaction))
                used.set(size_t(change->flag));
        });
    }

    // A script that does not compile may be mended later, so its words are searched.
    static const QRegularExpression flag(R"(flag\s+(\d{1,3}))", QRegularExpression::CaseInsensitiveOption);
    for (const Script& script : adventure.scripts) {
        for (const QRegularExpressionMatch& match : flag.globalMatch(script.source))
            used.set(size_t(match.captured(1).toInt()) % used.size());
    }
    return used;
}

/// `world` is null, or holds the adventure.
void migrate(Adventure& adventure, World* world)
{
    MigrationContext context{.usedFlags = flagsUsedIn(adventure)};
    for (ItemId id; id.value < adventure.itemKinds.size(); ++id.value) {
        if (adventure.itemKind(id)->keyNumber == ItemKind::lockpickNumber)
            context.lockpicks.push_back(id);

        // Dust could be carried.
        if (adventure.itemKind(id)->itemClass == ItemClass::Dust)
            adventure.itemKinds[id.value].itemClass = ItemClass::Other;
    }

    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        if (world)
            context.machinery = id == world->mapId() ? world : &world->mapStates[id.value].parked;
        migrateMap(adventure.edit(id), context);
    }
    if (world)
        world->gameFlags |= context.gameFlags;
}

} // namespace
} // namespace migration

void migrateToSkeldalRules(Adventure& adventure)
{
    migration::migrate(adventure, nullptr);
}

void migrateToSkeldalRules(World& world)
{
    migration::migrate(world.adventure, &world);
}

} // namespace kostka::dungeon
