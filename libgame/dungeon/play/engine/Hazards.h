#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// What water, acid, lava and the like do to the party.
class Hazards : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// Whether the party stands where time does something to it.
    static bool isInHazard(const World& world);

    void enterHazard();
    void sufferHazard();
};

} // namespace kostka::dungeon
