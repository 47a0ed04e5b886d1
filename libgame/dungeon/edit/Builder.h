#pragma once

#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon {

/// Draws a plan of characters into a map with the editor's own operations, and then finds its sectors again.
/// It is for the dungeons that come with Kostka: asking for a sector that the plan lacks throws.
class Builder
{
public:
    /// Every character but a space is a sector, and serves as its mark. The map must stay where it is.
    Builder(Map& map, const QStringList& rows, int layer = 0);

    Map& map() const { return m_map; }

    SectorId at(char mark) const { return marked(mark).at(0); }
    Place at(char mark, Direction direction) const { return {at(mark), direction}; }
    Place at(int x, int y, Direction direction) const { return {m_map.sectorAt({x, y, m_layer}).value(), direction}; }

    std::vector<SectorId> marked(char mark) const;

    /// Those of this plan, from one corner to the other.
    std::vector<SectorId> between(Cell topLeft, Cell bottomRight) const;

    /// To be done before there are doors, which it would paint over.
    void paint(const std::vector<SectorId>& sectors, Style style) const;

    void hang(Look look, Place place) const;

    /// Adds a line that shows these words, and returns it.
    Line& say(Place place, Triggers triggers, const QString& words) const;

private:
    Map& m_map;
    int m_layer = 0;
    QString m_marks;
    std::vector<SectorId> m_sectors; ///< in the order of their marks
};

} // namespace kostka::dungeon
