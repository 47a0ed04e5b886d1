#pragma once

#include "libgame/dungeon/generate/Furnisher.h"
#include "libgame/dungeon/generate/GeneratorData.h"
#include "libgame/dungeon/generate/Layout.h"

#include <map>
#include <set>

namespace kostka::dungeon::generation {

/// A layout that has been drawn into the adventure's first map, and is being filled. It hands out the free walls and
/// cells of its rooms, each once.
class DungeonDraft : public Furnisher
{
public:
    DungeonDraft(Adventure& adventure, Layout layout, const DungeonTheme& theme, const DungeonDifficulty& difficulty,
                 Random& random);

    Layout& layout() { return m_layout; }
    const DungeonTheme& theme() const { return m_theme; }
    const DungeonDifficulty& difficulty() const { return m_difficulty; }

    Random& random() const { return m_random; }
    bool happens(int percent) const { return m_random.below(100) < percent; }
    template <class Items>
    const auto& oneOf(const Items& items) const
    {
        return *std::next(items.begin(), m_random.below(int(items.size())));
    }

    SectorId at(Cell cell) const { return m_sectors.at(cell); }
    Place at(const CellSide& edge) const { return {at(edge.cell), edge.direction}; }
    LevelDecor decorOf(int layer) const;
    void layFloor(SectorId sector, Look look) const;

    /// The level that the party is meant to have in one of the layout's rooms, and in the last.
    int levelOf(const Room& room) const;
    int lastLevel() const { return levelOf(m_layout.rooms.back()); }

    /// No monster is placed in such a room.
    bool hasShop(const Room& room) const;

    /// A wall at a cell where nothing else stands, if there is one.
    std::optional<Place> takeSpareWall(Room& room);

    /// For what the game needs: the start and its chest, a key, a shop and the exit. No room needs more than four.
    Place takeWall(Room& room);

    /// Makes the sector a no-go area, and places no monster there.
    void keepMonstersOff(SectorId sector) const;

    /// Where monsters may be placed, in a random order.
    std::vector<SectorId> postsIn(const Room& room) const;

    /// One of the generator's texts. The adventure gets its translations.
    QString words(const QString& text) const;
    void note(SectorId sector, const QString& text) const;

private:
    Layout m_layout;
    const DungeonTheme& m_theme;
    const DungeonDifficulty& m_difficulty;
    Random& m_random;
    std::map<Cell, SectorId> m_sectors;
    std::set<Cell> m_fittedCells;
};

} // namespace kostka::dungeon::generation
