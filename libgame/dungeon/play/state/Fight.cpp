#include "libgame/dungeon/play/state/Fight.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/play/state/LastingEffect.h"

namespace kostka::dungeon {

Description<LastingEffect> LastingEffect::describe()
{
    return Description<LastingEffect>()
        .stored("effect", &LastingEffect::effect, codec::record<script::TimedEffect>())
        .stored("ticks", &LastingEffect::ticks, codec::number(0, script::largestNumber))
        .stored("place", &LastingEffect::place,
                codec::optional(codec::reference<combat::EffectId>("effect", 0, INT_MAX)));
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
        .stored("fighters", &Fight::fighters, codec::list(codec::record<Fighter>()))
        .stored("mid_turn", &Fight::isMidTurn, codec::flag())
        .stored("opened_round", &Fight::openedRound, codec::number(0, script::largestNumber))
        .stored("quiet_rounds", &Fight::quietRounds, codec::number(0, script::largestNumber));
}

} // namespace kostka::dungeon
