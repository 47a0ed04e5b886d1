#include "libgame/dungeon/play/fight/Fight.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/play/fight/LastingEffect.h"

namespace kostka::dungeon {

Description<LastingEffect> LastingEffect::describe()
{
    return Description<LastingEffect>().stored("effect", &LastingEffect::effect, codec::record<script::TimedEffect>());
}

Description<Fighter> Fighter::describe()
{
    return Description<Fighter>()
        .stored("combatant", &Fighter::combatant, codec::reference<combat::CombatantId>("combatant", 0, INT_MAX))
        .stored("who", &Fighter::who, someoneCodec());
}

Description<Fight> Fight::describe()
{
    return Description<Fight>()
        .stored("ring", &Fight::ring, codec::record<combat::Encounter>())
        .stored("fighters", &Fight::fighters, codec::list(codec::record<Fighter>()));
}

} // namespace kostka::dungeon
