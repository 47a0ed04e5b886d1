#pragma once

#include "libgame/dungeon/play/monsters/Specproc.h"

namespace kostka::dungeon::monsters {

/// On seeing the party it retreats to the lever or plate of a trap, never farther than it can be seen.
/// There it waits, and springs the trap when the party stands on it. Then it fights like any other.
class Lures : public Specproc
{
public:
    void watch(ActingMonster& actor) const override;
    bool roam(ActingMonster& actor) const override;
    bool seeksFight(const ActingMonster& actor) const override;
    bool manoeuvre(ActingMonster& actor) const override;
};

} // namespace kostka::dungeon::monsters
