#include "libgame/dungeon/play/Engine.h"

#include "libgame/dungeon/model/Sentences.h"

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

void Engine::send(const Action& action)
{
    const Place place = action.target;
    if (action.code == ActionCode::ShowText) {
        showText(action.text);
        return;
    }
    if (!map().has(place.sector))
        return;
    if (tracesStep())
        report(event::Trace{event::Trace::Kind::Received, locationOf(place), sentenceOf(map(), action)});
    if (action.code == ActionCode::OpenTeleport || action.code == ActionCode::CloseTeleport) {
        setTeleport(place.sector, action.code == ActionCode::OpenTeleport);
        return;
    }

    guard(place, [&] {
        const bool changed = applyToSide(place, action);
        runProgram(place, Trigger::ActionReceived, action.code);
        if (changed)
            runProgram(place, Trigger::ActionTookEffect, action.code);
        forward(place, action);
    });
}

void Engine::sendFrom(const Location& sender, const Action& action)
{
    if (tracesStep() && (action.code == ActionCode::ShowText || action.target.sector != nowhere))
        report(event::Trace{event::Trace::Kind::Sent, sender, sentenceOf(map(), action)});
    send(action);
}

void Engine::sendSectorAction(SectorId id, SideFlags mask)
{
    const Sector& sector = map().sector(id);
    sendFrom({m_world.mapId(), id}, {sector.actionCode, sector.target, mask, TextId(sector.target.sector.value)});
}

void Engine::forward(Place place, const Action& received)
{
    const Action own = map().side(place).action;
    sendGuarded(place, SideFlag::Relays, {received.code, own.target, received.mask});
    sendGuarded(place, SideFlag::SendsOnReceiving, own);

    if (const auto facing = map().facing(place); facing && map().side(place).flags.testFlag(SideFlag::Mirrors))
        applyToSide(*facing, received);
}

/// The flag is off while the message is under way, so a ring of sides stops by itself.
void Engine::sendGuarded(Place place, SideFlag guard, const Action& action)
{
    if (!map().side(place).flags.testFlag(guard))
        return;

    map().edit(place).flags.setFlag(guard, false);
    sendFrom(locationOf(place), action);
    map().edit(place).flags.setFlag(guard, true);
}

bool Engine::applyToSide(Place place, const Action& action)
{
    SideFlags& flags = map().edit(place).flags;
    const SideFlags before = flags;
    const SideFlags mask = action.mask & maskableFlags;

    switch (action.code) {
    case ActionCode::Open:
    case ActionCode::Close:
    case ActionCode::Toggle: return moveDoor(place, action);
    case ActionCode::OldLogicGate:
    case ActionCode::LogicGate:
    case ActionCode::LatchingGate: return applyToGate(place, action);
    case ActionCode::None: flags ^= mask; break;
    case ActionCode::AnimatePrimary:
    case ActionCode::AnimateSecondary:
        flags |= action.code == ActionCode::AnimatePrimary ? SideFlag::PrimaryEndless : SideFlag::SecondaryEndless;
        m_world.animated.insert(place);
        break;
    default:
        if (const SideFlags shown = withVisibility(flags, action.code); shown != flags)
            flags = shown ^ mask;
    }
    return flags != before;
}

bool Engine::moveDoor(Place place, const Action& action)
{
    Side& side = map().edit(place);
    const bool wasOpening =
        side.flags.testFlag(side.primaryAnimation.last > 0 ? SideFlag::PrimaryForward : SideFlag::SecondaryForward);
    const bool opens = action.code == ActionCode::Toggle ? !wasOpening : action.code == ActionCode::Open;
    if (opens == wasOpening)
        return false;

    side.flags.setFlag(SideFlag::PrimaryForward, opens);
    side.flags.setFlag(SideFlag::SecondaryForward, opens);
    m_world.notedFlags[place] = (side.flags ^ action.mask) & maskableFlags;
    m_world.animated.insert(place);

    // A door is two sides, and one sound.
    const auto facing = map().facing(place);
    if (side.isDoor() && !(facing && *facing != place && m_world.notedFlags.contains(*facing)))
        sound(event::Cue::Door, place.sector);
    return true;
}

bool Engine::applyToGate(Place place, const Action& action)
{
    const auto allVisible = [&] {
        return std::ranges::all_of(map().sector(place.sector).sides,
                                   [](const Side& side) { return side.flags.testFlag(SideFlag::PrimaryVisible); });
    };

    const bool latches = action.code == ActionCode::LatchingGate;
    const bool firesBefore = !latches && allVisible();
    const bool changed = applyToSide(place, {latches ? ActionCode::ShowPrimary : ActionCode::TogglePrimary});
    if (firesBefore || allVisible())
        sendSectorAction(place.sector, action.code == ActionCode::OldLogicGate ? maskableFlags : action.mask);
    return changed;
}

void Engine::setTeleport(SectorId id, bool open)
{
    Sector& sector = map().edit(id);
    sector.type = open ? SectorType::Teleport : SectorType::Normal;
    for (Side& side : sector.sides)
        side.flags.setFlag(SideFlag::SecondaryVisible, open);
}

} // namespace kostka::dungeon
