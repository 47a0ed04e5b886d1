#include "libgame/dungeon/media/StandIns.h"

#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon {

std::optional<Look> standInForSecondary(const Side& side, bool hasExit, bool isInTeleport)
{
    const bool hasFrames = side.secondaryAnimation.last > 0;
    const bool flickers = hasFrames && side.flags.testFlag(SideFlag::SecondaryEndless);

    // A door may have a still frame as its primary, and the leaf that moves as its secondary.
    const bool isFrame = side.flags.testFlag(SideFlag::SeeThrough) && !side.isDoor() && !side.isSwitch();
    if (hasExit && hasFrames && !flickers && (!side.showsPrimary() || isFrame))
        return Look::Door;

    const GameEffects effects = effectsOf(side.program);
    if (hasAny<effect::NeedsKey>(effects))
        return Look::Keyhole;
    if (side.isLever())
        return Look::Lever;

    const bool acts = side.action.code != ActionCode::None && side.action.code != ActionCode::ShowText;
    if (side.isSwitch() || acts || hasAny<effect::SendsAction, effect::NeedsCode>(effects))
        return Look::Button;

    if (!side.showsPrimary() || (flickers && isInTeleport))
        return std::nullopt;

    // What flickers on a wall for ever is nearly always a flame.
    return flickers ? Look::Torch : Look::Plaque;
}

} // namespace kostka::dungeon
