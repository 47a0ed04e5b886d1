#include "editors/dungeon/render/PlanSides.h"

namespace kostka::dungeon {

SideReader::SideReader(const Map& map)
{
    for (const WallPicture& picture : map.wallPictures)
        m_looks.push_back(lookNamed(picture.front));
}

std::optional<Look> SideReader::lookOf(PictureId wallPicture) const
{
    const auto index = size_t(wallPicture.value) - 1;
    return index < m_looks.size() ? m_looks[index] : std::nullopt;
}

SideBuild SideReader::buildOf(const Side& side, bool hasExit) const
{
    const auto has = [&](SideFlag flag) { return side.flags.testFlag(flag); };
    const auto look = lookOf(side.primary);
    const bool blocks = has(SideFlag::BlocksParty);
    const bool isSeen = side.showsPrimary() || (side.showsSecondary() && has(SideFlag::SecondaryCoversWall));
    const bool looksLikeDoor = side.showsPrimary() && look && isDoorLook(*look);
    const bool isGate = look ? look == Look::Gate : blocks && !has(SideFlag::BlocksThings);

    if (!hasExit) {
        if (looksLikeDoor)
            return {Edge::Wall, isGate ? Symbol::Gate : Symbol::Door};
        return isSeen ? SideBuild{Edge::Wall} : SideBuild{Edge::Trick, Symbol::Barrier};
    }

    if (isSeen && has(SideFlag::Illusion))
        return {Edge::Trick, Symbol::Illusion};
    if (side.isSecret())
        return {Edge::Wall, Symbol::SecretDoor};

    if (side.isDoor() || looksLikeDoor || hasDoorAsSecondary(side, hasExit)) {
        if (isGate)
            return {Edge::Doorway, blocks ? Symbol::Gate : Symbol::OpenGate};
        return {Edge::Doorway, blocks ? Symbol::Door : Symbol::OpenDoor};
    }

    if (blocks && !isSeen)
        return {Edge::Trick, Symbol::Barrier};
    if (blocks)
        return has(SideFlag::SeeThrough) ? SideBuild{Edge::Doorway, Symbol::Window} : SideBuild{Edge::Wall};
    if (isSeen && !has(SideFlag::SeeThrough))
        return {Edge::Trick, Symbol::Illusion};
    return has(SideFlag::BlocksMonsters) ? SideBuild{Edge::Open, Symbol::MonsterBar} : SideBuild{};
}

std::optional<Symbol> SideReader::fittingOf(const Side& side, bool hasExit) const
{
    if (!side.showsSecondary() || hasDoorAsSecondary(side, hasExit))
        return std::nullopt;

    if (const auto look = lookOf(side.secondary)) {
        switch (*look) {
        case Look::Lever: return Symbol::Lever;
        case Look::Keyhole: return Symbol::Keyhole;
        case Look::Button: return Symbol::Button;
        case Look::Torch: return Symbol::Torch;
        default: return Symbol::Ornament;
        }
    }

    if (hasLineOf<op::KeyLock>(side))
        return Symbol::Keyhole;
    if (side.flags.testFlag(SideFlag::TouchFlips))
        return Symbol::Lever;
    if (side.action.code != ActionCode::None && side.action.code != ActionCode::ShowText)
        return Symbol::Button;
    if (hasLineOf<op::SendAction>(side) || hasLineOf<op::CodeLock>(side))
        return Symbol::Button;

    // What flickers on a wall for ever is nearly always a flame.
    const bool flickers = side.secondaryAnimation.last > 0 && side.flags.testFlag(SideFlag::SecondaryEndless);
    return flickers ? Symbol::Torch : Symbol::Ornament;
}

/// Imported maps may have a still frame as the primary, and the leaf that moves as the secondary.
bool SideReader::hasDoorAsSecondary(const Side& side, bool hasExit) const
{
    return hasExit && side.showsSecondary() && side.secondaryAnimation.last > 0 && !side.isDoor() &&
           !side.flags.testAnyFlags(SideFlag::TouchFlips | SideFlag::SecondaryEndless) && !lookOf(side.secondary) &&
           (!side.showsPrimary() || side.flags.testFlag(SideFlag::SeeThrough));
}

} // namespace kostka::dungeon
