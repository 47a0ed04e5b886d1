#pragma once

#include "libgame/combat/ring/Effect.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon {

/// What a spell or a potion has left on a hero or a monster. It outlasts the fight in which it began.
struct LastingEffect
{
    script::TimedEffect effect;            ///< its `rounds` are those that are left
    int ticks = 0;                         ///< of the running round, outside a fight
    std::optional<combat::EffectId> place; ///< on the ring, while its bearer fights

    static Description<LastingEffect> describe();
    bool operator==(const LastingEffect&) const = default;
};

} // namespace kostka::dungeon
