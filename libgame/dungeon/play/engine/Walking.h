#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// What the party does on the map: entering it, stepping, touching and striking.
class Walking : public EnginePart
{
public:
    using EnginePart::EnginePart;

    void enterMap();

    /// Runs the lines that wait for the map to be entered.
    void raiseMapEntered();

    /// The party leaves when the engine settles, or is told why it cannot.
    void leaveFor(const Departure& departure);
    void depart(const Departure& departure);
    void step(Direction direction);

    /// What a touch does to a side, whoever touches it: a monster opens doors and pulls levers this way.
    void operate(Place place);
    void strikeWall();

private:
    void leaveThrough(Place place);
};

} // namespace kostka::dungeon
