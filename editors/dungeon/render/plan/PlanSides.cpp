#include "editors/dungeon/render/plan/PlanSides.h"

#include "libgame/dungeon/media/StandIns.h"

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
            return {SideOutline::Wall, isGate ? Symbol::Gate : Symbol::Door};
        return isSeen ? SideBuild{SideOutline::Wall} : SideBuild{SideOutline::Trick, Symbol::Barrier};
    }

    if (isSeen && has(SideFlag::Illusion))
        return {SideOutline::Trick, Symbol::Illusion};
    if (side.isSecret())
        return {SideOutline::Wall, Symbol::SecretDoor};

    if (side.isDoor() || looksLikeDoor || hasDoorAsSecondary(side, hasExit)) {
        if (isGate)
            return {SideOutline::Doorway, blocks ? Symbol::Gate : Symbol::OpenGate};
        return {SideOutline::Doorway, blocks ? Symbol::Door : Symbol::OpenDoor};
    }

    if (blocks && !isSeen)
        return {SideOutline::Trick, Symbol::Barrier};
    if (blocks)
        return has(SideFlag::SeeThrough) ? SideBuild{SideOutline::Doorway, Symbol::Window}
                                         : SideBuild{SideOutline::Wall};
    if (isSeen && !has(SideFlag::SeeThrough))
        return {SideOutline::Trick, Symbol::Illusion};
    return has(SideFlag::BlocksMonsters) ? SideBuild{SideOutline::Open, Symbol::MonsterBar} : SideBuild{};
}

std::optional<Symbol> SideReader::fittingOf(const Side& side, bool hasExit, bool isInTeleport) const
{
    if (!side.showsSecondary() || hasDoorAsSecondary(side, hasExit))
        return std::nullopt;

    const auto look =
        lookOf(side.secondary) ? lookOf(side.secondary) : standInForSecondary(side, hasExit, isInTeleport);
    if (!look)
        return std::nullopt;

    switch (*look) {
    case Look::Lever: return Symbol::Lever;
    case Look::Keyhole: return Symbol::Keyhole;
    case Look::Button: return Symbol::Button;
    case Look::Torch: return Symbol::Torch;
    case Look::Chest: return Symbol::Chest;
    case Look::Table: return Symbol::Table;
    case Look::Altar: return Symbol::Altar;
    case Look::Sign: return Symbol::Sign;
    case Look::Barrel: return Symbol::Barrel;
    case Look::Counter: return Symbol::Counter;
    case Look::Bed: return Symbol::Bed;
    case Look::Well: return Symbol::Well;
    case Look::Shelves:
    case Look::Bookcase: return Symbol::Shelves;
    default: return Symbol::Ornament;
    }
}

bool SideReader::hasDoorAsSecondary(const Side& side, bool hasExit) const
{
    return side.showsSecondary() && !lookOf(side.secondary) && standInForSecondary(side, hasExit, false) == Look::Door;
}

} // namespace kostka::dungeon
