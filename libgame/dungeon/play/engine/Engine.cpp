#include "libgame/dungeon/play/engine/Engine.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/play/engine/Dialogues.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/engine/SideAnimations.h"
#include "libgame/dungeon/play/engine/Walking.h"

namespace kostka::dungeon {

void Engine::tick()
{
    ++m_world.tick;

    // Of those due together, the newest goes first. Each may cancel or add others.
    const auto isDue = [&](const DelayedAction& waiting) { return waiting.dueTick <= m_world.tick; };
    QList<DelayedAction>& delayed = m_world.delayed;
    for (qsizetype i = delayed.size() - 1; i >= 0; i = std::min(i, delayed.size()) - 1) {
        if (isDue(delayed[i]))
            SideActions(*this).send(delayed.takeAt(i).action);
    }

    for (const Place place : std::exchange(m_world.animated, {}))
        SideAnimations(*this).animate(place);

    for (FlyingThing thing : std::exchange(m_world.here().flying, {})) {
        if (LooseItems(*this).fly(thing))
            m_world.here().flying.append(thing);
    }

    Hazards(*this).sufferHazard();
    Hooks(*this).tick();
    m_creatures.tick(*this);
    settle();
}

void Engine::settle()
{
    settleChain();
    for (qsizetype left = m_world.waitingScripts.size(); left > 0 && Dialogues(*this).openWaiting(); --left)
        settleChain();
    if (m_world.fight || m_world.isOver())
        m_world.shop.reset();
    m_world.here().automap.look(m_world.map(), m_world.party);
}

/// Maps can send the party on as it arrives, dialogues can start each other, and a hook can raise its own event.
void Engine::settleChain()
{
    constexpr int longestChain = 16;
    for (int link = 0; hasAnnounced() || ((m_departure || m_pendingDialogue) && !m_world.isOver()); ++link) {
        if (link == longestChain) {
            stopRunaway(m_world.party);
            break;
        }
        if (hasAnnounced()) {
            for (const GameEvent event : takeAnnounced())
                Hooks(*this).raise(event);
        } else if (m_departure) {
            Walking(*this).depart(*std::exchange(m_departure, {}));
        } else {
            Dialogues(*this).openDialogue(*std::exchange(m_pendingDialogue, {}));
        }
    }
    takeAnnounced();
    m_departure.reset();
    m_pendingDialogue.reset();
}

void Engine::guard(Place place, const std::function<void()>& work)
{
    // Actions and programs call each other, so their depth is bounded too, to spare the stack.
    constexpr int deepest = 256;

    if (m_ranAway)
        return;
    if (++m_steps > limits::scriptSteps || m_depth == deepest) {
        stopRunaway(place);
        return;
    }

    ++m_depth;
    work();
    --m_depth;
}

void Engine::stopRunaway(Place place)
{
    m_ranAway = true;
    m_world.delayed.clear();
    say(translate("Dungeon", "An endless script was stopped at %1.").arg(place.text()));
}

} // namespace kostka::dungeon
