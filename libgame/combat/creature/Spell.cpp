#include "libgame/combat/creature/Spell.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {

Description<Scaling> Scaling::describe()
{
    return Description<Scaling>()
        .stored("step", &Scaling::step, codec::number(1, 9))
        .stored("damage", &Scaling::damage, diceCodec())
        .stored("raises_all_damage", &Scaling::raisesAllDamage, codec::flag())
        .stored("healing", &Scaling::healing, diceCodec())
        .stored("temporary_hp", &Scaling::temporaryHitPoints, diceCodec())
        .stored("max_hp", &Scaling::maxHitPoints, codec::number(0, largestFigure))
        .stored("repeats", &Scaling::repeats, codec::number(0, largestFigure));
}

Description<Spell> Spell::describe()
{
    return Description<Spell>()
        .stored("name", &Spell::name, codec::words())
        .stored("level", &Spell::level, codec::number(0, 9))
        .stored("school", &Spell::school, codec::words())
        .stored("casting_time", &Spell::castingTime, codec::words())
        .stored("range", &Spell::range, codec::words())
        .stored("components", &Spell::components, codec::words())
        .stored("duration", &Spell::duration, codec::words())
        .stored("rounds", &Spell::rounds, codec::number(0, largestFigure))
        .stored("concentration", &Spell::concentration, codec::flag())
        .stored("ritual", &Spell::ritual, codec::flag())
        .stored("rules", &Spell::rules, codec::record<ActionRules>())
        .stored("repeats", &Spell::repeats, codec::number(1, 99))
        .stored("adds_modifier", &Spell::addsModifier, codec::flag())
        .stored("scaling", &Spell::scaling, codec::record<Scaling>())
        .stored("summary", &Spell::summary, codec::words())
        .stored("text", &Spell::text, codec::words());
}

} // namespace kostka::combat
