#include "libgame/dungeon/play/engine/SideAnimations.h"

#include "libgame/dungeon/play/engine/Programs.h"

namespace kostka::dungeon {

/// The primary or the secondary of a side.
struct SideAnimations::Layer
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

void SideAnimations::animate(Place place)
{
    using enum SideFlag;
    const bool primaryMoved = advance(place, {&Side::primaryAnimation, PrimaryEndless, PrimaryBounces, PrimaryForward});
    const bool secondaryMoved =
        advance(place, {&Side::secondaryAnimation, SecondaryEndless, SecondaryBounces, SecondaryForward});
    if (primaryMoved || secondaryMoved)
        m_world.animated.insert(place);
}

bool SideAnimations::advance(Place place, const Layer& layer)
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
        runProgram(m_engine, place, event);
    }

    if (!isSimplified && layer.springsBack(m_world.map().side(place)))
        map().edit(place).flags.setFlag(layer.forward, false);
    return true;
}

} // namespace kostka::dungeon
