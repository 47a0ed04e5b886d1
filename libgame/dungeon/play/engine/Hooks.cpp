#include "libgame/dungeon/play/engine/Hooks.h"

#include "libgame/dungeon/play/engine/lines/ProgramRun.h"

namespace kostka::dungeon {
namespace {

/// A positive time counts units from now. Any other is a time of day as -HHMM; a game begins at midnight.
qint64 ticksUntil(qint64 time, qint64 now)
{
    constexpr qint64 minute = qint64(6) * Hooks::ticksInTimeUnit;
    constexpr qint64 day = minute * 60 * 24;
    if (time > 0)
        return time * Hooks::ticksInTimeUnit;

    const qint64 ahead = ((-time / 100 * 60 + -time % 100) * minute - now % day + day) % day;
    return ahead == 0 ? day : ahead;
}

/// That of its first damage which has one.
script::Element elementOfSpell(const script::Compiled& spell)
{
    for (const script::Instruction& instruction : spell.code) {
        if (instruction.op == script::Op::Damage && script::Element(instruction.operand) != script::Element::None)
            return script::Element(instruction.operand);
    }
    const auto effect = std::ranges::find_if(
        spell.effects, [](const script::EffectPattern& each) { return each.element != script::Element::None; });
    return effect == spell.effects.end() ? script::Element::None : effect->element;
}

} // namespace

void Hooks::set(const op::HookEvent& line)
{
    if (line.event < 0 || line.event > int(GameEvent::LastTune))
        return;

    const auto event = GameEvent(line.event);
    if (line.side == Place() && !line.suppressesOutcome) {
        m_world.hooks.erase(event);
        return;
    }

    Hook& hook = m_world.hooks[event] = {line.side, line.suppressesOutcome, line.argument};
    if (isTimer(event))
        hook.dueTick = m_world.tick + ticksUntil(line.argument, m_world.tick);
    else if (event == GameEvent::Round)
        hook.dueTick = m_world.tick + ticksInTimeUnit;
}

bool Hooks::raise(GameEvent event)
{
    const auto found = m_world.hooks.find(event);
    if (found == m_world.hooks.end())
        return true;

    // A timer is used up before its program runs, which may set it again.
    const Place side = found->second.side;
    if (isTimer(event))
        m_world.hooks.erase(found);
    if (m_world.map().receives(side))
        ProgramRun(m_engine, m_world.party, Trigger::ActionReceived, ActionCode::None).through(side);

    // As in Skeldal, the program can decide the outcome by hooking the event anew.
    return !isSuppressed(event);
}

bool Hooks::raiseForSpell(const script::Compiled& spell)
{
    if (!raise(GameEvent::BeforeCasting))
        return false;

    const auto namesSpell = [&](const auto& each) {
        return each.first >= GameEvent::FirstSpell && each.first <= GameEvent::LastSpell &&
               each.second.argument == spell.id.value;
    };
    if (const auto own = std::ranges::find_if(m_world.hooks, namesSpell);
        own != m_world.hooks.end() && !raise(own->first))
        return false;

    const script::Element element = elementOfSpell(spell);
    return element == script::Element::None ||
           raise(GameEvent(int(GameEvent::FireMagic) + int(element) - int(script::Element::Fire)));
}

void Hooks::playTune()
{
    if (const auto tune = m_world.hooks.lower_bound(GameEvent::FirstTune); tune != m_world.hooks.end())
        announce(tune->first);
}

void Hooks::tick()
{
    for (auto& [event, hook] : m_world.hooks) {
        // A fight has rounds of its own.
        if (hook.dueTick == 0 || hook.dueTick > m_world.tick || (event == GameEvent::Round && m_world.fight))
            continue;
        hook.dueTick = event == GameEvent::Round ? m_world.tick + ticksInTimeUnit : 0;
        announce(event);
    }
}

bool Hooks::waitForTime(const World& world)
{
    return !world.fight && std::ranges::any_of(world.hooks, [](const auto& each) { return each.second.dueTick > 0; });
}

} // namespace kostka::dungeon
