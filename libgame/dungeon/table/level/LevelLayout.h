#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QRect>

#include <vector>

namespace kostka::dungeon {

/// Which sector lies on which square of a battle map.
class LevelLayout
{
public:
    /// The layer of that sector, which must be in use. If the layer is wider than a battle map, the part around the
    /// sector is taken. Of sectors that share a cell, the one with the lowest number is taken, unless that would cover
    /// the given sector.
    LevelLayout(const Map& map, SectorId focus);

    /// A sector that gives this layout.
    SectorId focus() const { return m_focus; }

    QSize size() const { return m_cells.size(); }

    /// In reading order.
    const std::vector<SectorId>& sectors() const { return m_sectors; }

    /// Nowhere for rock.
    SectorId at(QPoint square) const;

    /// Empty for a sector that is not on the battle map.
    std::optional<QPoint> squareOf(SectorId id) const;

    SectorId nearestTo(QPoint square) const;

    /// A rectangle for each run of squares in a row. The sectors must be on the battle map.
    QList<QRect> floorOf(const std::vector<SectorId>& sectors) const;

private:
    bool place(const Map& map, SectorId id);
    void placeJoinedTo(const Map& map, SectorId first);

    SectorId m_focus;
    QRect m_cells;
    std::vector<SectorId> m_grid;
    std::vector<std::optional<QPoint>> m_squares; ///< by SectorId
    std::vector<SectorId> m_sectors;
};

QPoint squareBeside(QPoint square, Direction direction);

} // namespace kostka::dungeon
