#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Delivers actions to sides, which change, run their programs and pass them on.
class SideActions : public EnginePart
{
public:
    using EnginePart::EnginePart;

    void send(const Action& action);

    /// The same, with the sender in the trace.
    void sendFrom(const Location& sender, const Action& action);
    void sendSectorAction(SectorId id, SideFlags mask);

    /// Carries out Open, Close or Toggle, and runs no program. Returns whether the side has changed.
    bool moveDoor(Place place, const Action& action);

private:
    void forward(Place place, const Action& received);
    void sendGuarded(Place place, SideFlag guard, const Action& action);
    bool applyToSide(Place place, const Action& action);
    void soundDoor(Place place);
    bool applyToGate(Place place, const Action& action);
    void workFloor(SectorId id, ActionCode code);
};

} // namespace kostka::dungeon
