#include "libgame/dungeon/play/Engine.h"

namespace kostka::dungeon {

/// The primary or the secondary of a side.
struct Engine::Layer
{
    Animation Side::* animation;
    SideFlag endless;
    SideFlag bounces;
    SideFlag forward;
};

void Engine::tick()
{
    ++m_world.tick;

    // Of those due together, the newest goes first. Each may cancel or add others.
    const auto isDue = [&](const DelayedAction& waiting) { return waiting.dueTick <= m_world.tick; };
    QList<DelayedAction>& delayed = m_world.delayed;
    for (qsizetype i = delayed.size() - 1; i >= 0; i = std::min(i, delayed.size()) - 1) {
        if (isDue(delayed[i]))
            send(delayed.takeAt(i).action);
    }

    for (const Place place : std::exchange(m_world.animated, {}))
        animate(place);
}

void Engine::animate(Place place)
{
    using enum SideFlag;
    const bool primaryMoved = advance(place, {&Side::primaryAnimation, PrimaryEndless, PrimaryBounces, PrimaryForward});
    const bool secondaryMoved =
        advance(place, {&Side::secondaryAnimation, SecondaryEndless, SecondaryBounces, SecondaryForward});
    if (primaryMoved || secondaryMoved)
        m_world.animated.insert(place);
}

bool Engine::advance(Place place, const Layer& layer)
{
    Side& side = map().edit(place);
    Animation& animation = side.*layer.animation;
    if (animation.last == 0)
        return false;

    const bool endless = side.flags.testFlag(layer.endless);
    const auto hasArrived = [&] {
        return side.flags.testFlag(layer.forward) ? animation.frame >= animation.last : animation.frame == 0;
    };
    if (hasArrived() && side.flags.testFlag(layer.bounces))
        side.flags ^= layer.forward;
    if (hasArrived() && !endless)
        return false;

    const int before = animation.frame;
    const int frames = animation.last + 1;
    animation.frame = (before + (side.flags.testFlag(layer.forward) ? 1 : frames - 1)) % frames;
    if (endless)
        return true;

    // A door is passable only while it is fully open.
    const bool governs = layer.animation == &Side::primaryAnimation || side.primaryAnimation.last == 0;
    const auto noted = m_world.notedFlags.find(place);
    if (governs && noted != m_world.notedFlags.end() &&
        (animation.frame == animation.last || before == animation.last)) {
        side.flags = (side.flags & ~maskableFlags) | noted->second;
        m_world.notedFlags.erase(noted);
    }

    Triggers event = Trigger::AnyFrame;
    event.setFlag(Trigger::OddFrame, animation.frame % 2 == 1);
    event.setFlag(Trigger::Closed, animation.frame == 0);
    event.setFlag(Trigger::Opened, animation.frame == animation.last);
    runProgram(place, event);
    return true;
}

} // namespace kostka::dungeon
