#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// The primary or the secondary of a side.
struct Engine::Layer
{
    Animation Side::* animation;
    SideFlag endless;
    SideFlag bounces;
    SideFlag forward;

    bool hasArrived(const Side& side) const
    {
        const auto [last, frame] = side.*animation;
        return side.flags.testFlag(forward) ? frame >= last : frame == 0;
    }

    bool movesOn(const Side& side, bool isSimplified) const
    {
        const bool neverRests = side.flags.testFlag(endless) || (isSimplified && side.flags.testFlag(bounces));
        return (side.*animation).last > 0 && (!hasArrived(side) || neverRests || springsBack(side));
    }

    /// One that runs back and forth, but not endlessly, turns round by itself only at its last frame.
    bool springsBack(const Side& side) const
    {
        return hasArrived(side) && side.flags.testFlags(bounces | forward) && !side.flags.testFlag(endless);
    }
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

    for (FlyingThing thing : std::exchange(m_world.here().flying, {})) {
        if (fly(thing))
            m_world.here().flying.append(thing);
    }

    sufferHazard();
    m_creatures.tick(*this);
    settle();
}

void Engine::settle()
{
    // Maps can send the party on as it arrives, and dialogues can start each other.
    constexpr int longestChain = 16;

    for (int link = 0; (m_departure || m_pendingDialogue) && !m_world.isOver(); ++link) {
        if (link == longestChain) {
            stopRunaway(m_world.party);
            break;
        }
        if (m_departure)
            depart(*std::exchange(m_departure, {}));
        else
            openDialogue(*std::exchange(m_pendingDialogue, {}));
    }

    m_departure.reset();
    m_pendingDialogue.reset();
    m_world.here().automap.look(m_world.map(), m_world.party);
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
    const bool isSimplified = m_world.map().isSimplified(place);
    if (!layer.movesOn(m_world.map().side(place), isSimplified))
        return false;

    Side& side = map().edit(place);
    Animation& animation = side.*layer.animation;
    if (layer.hasArrived(side) && side.flags.testFlag(layer.bounces))
        side.flags ^= layer.forward;

    const int before = animation.frame;
    const int frames = animation.last + 1;
    animation.frame = (before + (side.flags.testFlag(layer.forward) ? 1 : frames - 1)) % frames;
    if (side.flags.testFlag(layer.endless))
        return true;

    const bool isPrimary = layer.animation == &Side::primaryAnimation;
    const bool leads = isPrimary || side.primaryAnimation.last == 0;

    // A door is passable only while it is fully open.
    const auto noted = m_world.notedFlags.find(place);
    if (leads && noted != m_world.notedFlags.end() && (animation.frame == animation.last || before == animation.last)) {
        side.flags = (side.flags & ~maskableFlags) | noted->second;
        m_world.notedFlags.erase(noted);
    }

    if (leads || isSimplified) {
        Triggers event = Trigger::AnyFrame;
        event.setFlag(Trigger::OddFrame, animation.frame % 2 == 1);
        event.setFlag(Trigger::Closed, animation.frame == 0);
        event.setFlag(Trigger::Opened, (isPrimary || isSimplified) && animation.frame == animation.last);
        runProgram(place, event);
    }

    if (!isSimplified && layer.springsBack(m_world.map().side(place)))
        map().edit(place).flags.setFlag(layer.forward, false);
    return true;
}

} // namespace kostka::dungeon
