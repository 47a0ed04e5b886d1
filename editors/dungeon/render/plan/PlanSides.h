#pragma once

#include "editors/dungeon/render/plan/PlanSymbols.h"
#include "libgame/dungeon/media/Looks.h"

namespace kostka::dungeon {

/// How a side is outlined. Where two sides share an edge, the higher value is drawn.
enum class SideOutline : quint8 {
    Open,
    Ghost,   ///< a wall of another layer
    Trick,   ///< a secret door or the like; its symbol says which
    Doorway, ///< two jambs
    Wall,
};

/// What stands in a side.
struct SideBuild
{
    SideOutline edge = SideOutline::Open;
    std::optional<Symbol> symbol;

    bool operator==(const SideBuild&) const = default;
};

/// Tells what sides are: by their pictures where those are ours, and otherwise by their flags and frames.
class SideReader
{
public:
    SideReader() = default;
    explicit SideReader(const Map& map);

    std::optional<Look> lookOf(PictureId wallPicture) const;

    SideBuild buildOf(const Side& side, bool hasExit) const;

    /// The lever, torch or other thing that hangs on a side.
    std::optional<Symbol> fittingOf(const Side& side, bool hasExit, bool isInTeleport = false) const;

private:
    bool hasDoorAsSecondary(const Side& side, bool hasExit) const;

    std::vector<std::optional<Look>> m_looks;
};

} // namespace kostka::dungeon
