#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Moves the pictures of sides, and raises the triggers of their frames.
class SideAnimations : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// By one frame.
    void animate(Place place);

private:
    struct Layer;

    bool advance(Place place, const Layer& layer);
};

} // namespace kostka::dungeon
