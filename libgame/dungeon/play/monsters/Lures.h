#pragma once

#include "libgame/dungeon/play/monsters/Specproc.h"

namespace kostka::dungeon::monsters {

/// On seeing the party it retreats to the lever or plate of a trap, never farther than it can be seen.
/// There it waits, and springs the trap when the party stands on it. Then it fights like any other.
class Lures : public Specproc
{
public:
    void watch(Actor& actor) const override;
    bool roam(Actor& actor) const override;
    bool seeksFight(const Actor& actor) const override;
    bool manoeuvre(Actor& actor) const override;
};

} // namespace kostka::dungeon::monsters
