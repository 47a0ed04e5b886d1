#pragma once

#include "editors/dungeon/render/plan/PlanSquare.h"
#include "editors/dungeon/render/plan/PlanStamps.h"
#include "libgame/dungeon/edit/PlanIndex.h"

namespace kostka::dungeon {

/// An item, a monster or a niche. The picture of its kind may stand in for its symbol.
struct PlanThing
{
    PlanMark mark;
    int kind = 0; ///< of the monster, or of the topmost item
};

/// One map of an adventure, digested for painting. It holds its own copy of both, and belongs to one thread.
class PlanModel
{
public:
    /// Catches up with an edit, an undo or quite another adventure. It costs only as much as has changed.
    void follow(const Adventure& adventure, MapId id);

    const Adventure& adventure() const { return m_adventure; }
    const Map& map() const { return m_map; }
    const PlanIndex& index() const { return m_index; }

    /// By SectorId.
    const std::vector<Square>& squares() const { return m_squares; }

    // These need a sector that exists.
    const Square& square(SectorId id) const { return m_squares[size_t(id.value)]; }
    const SquareDetails& details(SectorId id) const { return m_details[size_t(id.value)]; }

    Ink groundOf(const Square& square) const
    {
        if (square.liquid != Ink::None)
            return square.liquid;
        return square.floor < m_floors.size() ? m_floors[square.floor] : Ink::Flagstones;
    }

    /// In the order of painting. `area` is in cells.
    std::vector<PlanThing> thingsWithin(int layer, const QRect& area) const;

    /// A small copy of the picture that its kind names. Null if there is none, or if it cannot be read.
    QImage pictureOf(const PlanThing& thing) const;

    /// Kept here because they outlive a painter.
    PlanStamps& stamps() const { return m_stamps; }

private:
    bool followWallPictures(const Map& before);
    void followFloorPictures();
    void countPictures(const Map& map, const std::vector<SectorId>& ids, int step);
    std::vector<SectorId> withDependents(const std::vector<SectorId>& changed, const Map& before) const;
    void survey(SectorId id);

    Adventure m_adventure;
    Map m_map;
    PlanIndex m_index;

    SideReader m_sides;
    std::vector<Ink> m_floors;      ///< by PictureId
    std::vector<int> m_pictureUses; ///< how many sides have each wall picture
    std::vector<Square> m_squares;
    std::vector<SquareDetails> m_details;
    std::set<std::pair<SectorId, SectorId>> m_referrers; ///< a sector, and one whose details depend on it

    mutable QHash<QString, QImage> m_pictures;
    mutable PlanStamps m_stamps;
};

} // namespace kostka::dungeon
