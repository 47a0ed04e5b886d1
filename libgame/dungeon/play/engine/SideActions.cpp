#include "libgame/dungeon/play/engine/SideActions.h"

#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/Programs.h"
#include "libgame/dungeon/wording/Sentences.h"

namespace kostka::dungeon {
namespace {

/// The flags that an action which shows or hides leaves a side with, before its mask.
SideFlags withVisibility(SideFlags flags, ActionCode code)
{
    using enum SideFlag;
    switch (code) {
    case ActionCode::ShowPrimary: return flags | PrimaryVisible;
    case ActionCode::HidePrimary: return flags & ~SideFlags(PrimaryVisible);
    case ActionCode::TogglePrimary: return flags ^ PrimaryVisible;
    case ActionCode::ShowSecondary: return flags | SecondaryVisible;
    case ActionCode::HideSecondary: return flags & ~SideFlags(SecondaryVisible);
    case ActionCode::ToggleSecondary: return flags ^ SecondaryVisible;
    case ActionCode::HideBoth: return flags & ~(PrimaryVisible | SecondaryVisible);
    default: return flags;
    }
}

} // namespace

void SideActions::send(const Action& action)
{
    const Place place = action.target;
    if (action.code == ActionCode::ShowText) {
        showText(action.text);
        return;
    }
    if (!m_world.map().receives(place))
        return;
    if (m_engine.tracesStep())
        report(event::Trace{event::Trace::Kind::Received, locationOf(place),
                            sentenceOf(m_world.adventure, map(), action)});
    if (worksFloor(action.code)) {
        workFloor(place.sector, action.code);
        return;
    }

    m_engine.guard(place, [&] {
        const bool tookEffect = applyToSide(place, action);
        m_world.lastAction = action.code;
        runProgram(m_engine, place, Trigger::ActionReceived, action.code);
        if (tookEffect)
            runProgram(m_engine, place, Trigger::ActionTookEffect, action.code);
        forward(place, action);
    });
}

void SideActions::sendFrom(const Location& sender, const Action& action)
{
    if (m_engine.tracesStep() && (action.code == ActionCode::ShowText || m_world.map().receives(action.target) ||
                                  action.target.sector != nowhere))
        report(event::Trace{event::Trace::Kind::Sent, sender, sentenceOf(m_world.adventure, map(), action)});
    send(action);
}

void SideActions::sendSectorAction(SectorId id, SideFlags mask)
{
    Action action = m_world.map().sector(id).plateAction();
    action.mask = mask;
    sendFrom({m_world.mapId(), id}, action);
}

void SideActions::forward(Place place, const Action& received)
{
    const Action own = map().side(place).action;
    sendGuarded(place, SideFlag::Relays, {received.code, own.target, received.mask});
    sendGuarded(place, SideFlag::SendsOnReceiving, own);

    if (const auto facing = map().facing(place); facing && map().side(place).flags.testFlag(SideFlag::Mirrors))
        applyToSide(*facing, received);
}

/// The flag is off while the message is under way, so a ring of sides stops by itself.
void SideActions::sendGuarded(Place place, SideFlag guard, const Action& action)
{
    if (!map().side(place).flags.testFlag(guard))
        return;

    map().edit(place).flags.setFlag(guard, false);
    sendFrom(locationOf(place), action);
    map().edit(place).flags.setFlag(guard, true);
}

/// Returns whether the action counts as having taken effect.
bool SideActions::applyToSide(Place place, const Action& action)
{
    SideFlags& flags = map().edit(place).flags;
    const SideFlags before = flags;
    const SideFlags mask = action.mask & maskableFlags;
    const bool isSimplified = map().isSimplified(place);

    switch (action.code) {
    case ActionCode::None: flags ^= mask; return isSimplified && flags != before;
    case ActionCode::Open:
    case ActionCode::Close:
    case ActionCode::Toggle: return moveDoor(place, action);
    case ActionCode::OldLogicGate:
    case ActionCode::LogicGate:
    case ActionCode::LatchingGate: return applyToGate(place, action) || !isSimplified;
    case ActionCode::AnimatePrimary:
    case ActionCode::AnimateSecondary:
        flags |= action.code == ActionCode::AnimatePrimary ? SideFlag::PrimaryEndless : SideFlag::SecondaryEndless;
        m_world.animated.insert(place);
        return !isSimplified || flags != before;
    default: break;
    }

    const SideFlags shown = withVisibility(flags, action.code);
    if (shown == flags)
        return false;

    flags = shown ^ mask;
    if (!isSimplified)
        m_world.notedFlags.erase(place);
    return true;
}

bool SideActions::moveDoor(Place place, const Action& action)
{
    using enum SideFlag;
    Side& side = map().edit(place);
    const SideFlags before = side.flags;
    const bool toggles = action.code == ActionCode::Toggle;

    if (map().isSimplified(place)) {
        const bool wasOpening = side.isOpening();
        const bool opens = toggles ? !wasOpening : action.code == ActionCode::Open;
        if (opens == wasOpening)
            return false;

        side.flags.setFlag(PrimaryForward, opens).setFlag(SecondaryForward, opens);
        m_world.notedFlags[place] = (side.flags ^ action.mask) & maskableFlags;
        m_world.animated.insert(place);
        soundDoor(place);
        return true;
    }

    const SideFlags moved = before.testFlag(PrimaryEndless) ? SecondaryForward : PrimaryForward | SecondaryForward;
    if (toggles)
        side.flags ^= moved;
    else
        side.flags = action.code == ActionCode::Open ? before | moved : before & ~moved;

    // With no frames, the flags that are noted would never take effect.
    const bool hasFrames = side.primaryAnimation.last > 0 || side.secondaryAnimation.last > 0;
    if (hasFrames && (toggles || (side.flags ^ before).testFlag(PrimaryForward))) {
        m_world.notedFlags[place] = (side.flags ^ action.mask) & maskableFlags;
        soundDoor(place);
    }
    if (hasFrames && side.flags != before)
        m_world.animated.insert(place);
    return side.flags != before;
}

/// A door is two sides, and one sound.
void SideActions::soundDoor(Place place)
{
    const auto facing = m_world.map().facing(place);
    const bool creaks = m_world.map().side(place).isDoor() || isChest(m_world.map(), place);
    if (creaks && !(facing && *facing != place && m_world.notedFlags.contains(*facing)))
        sound(event::SoundCue::Door, place.sector);
}

/// Returns whether the side has changed.
bool SideActions::applyToGate(Place place, const Action& action)
{
    const auto allVisible = [&] {
        return std::ranges::all_of(map().sector(place.sector).sides,
                                   [](const Side& side) { return side.flags.testFlag(SideFlag::PrimaryVisible); });
    };

    const bool latches = action.code == ActionCode::LatchingGate;
    const bool firesBefore = !latches && allVisible();
    SideFlags& flags = map().edit(place).flags;
    const SideFlags shown = withVisibility(flags, latches ? ActionCode::ShowPrimary : ActionCode::TogglePrimary);
    const bool hasChanged = std::exchange(flags, shown) != shown;
    if (firesBefore || allVisible())
        sendSectorAction(place.sector, action.code == ActionCode::OldLogicGate ? maskableFlags : action.mask);
    return hasChanged;
}

void SideActions::workFloor(SectorId id, ActionCode code)
{
    Sector& sector = map().edit(id);
    if (!worksPit(code)) {
        const bool opens = code == ActionCode::ToggleTeleport ? !sector.isTeleport() : code == ActionCode::OpenTeleport;
        sector.type = opens ? SectorType::Teleport : SectorType::Normal;
        for (Side& side : sector.sides)
            side.flags.setFlag(SideFlag::SecondaryVisible, opens);
    } else if (sector.type == SectorType::Pit && code != ActionCode::OpenPit) {
        sector.type = SectorType::Normal;
        sound(event::SoundCue::Door, id);
    } else if (sector.type == SectorType::Normal && code != ActionCode::ClosePit && id != nowhere) {
        sector.type = SectorType::Pit;
        sound(event::SoundCue::Door, id);
        m_engine.guard({id}, [&] { Floors(m_engine).settleFloor(id); });
    }
}

} // namespace kostka::dungeon
