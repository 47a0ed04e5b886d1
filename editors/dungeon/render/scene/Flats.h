#pragma once

#include "editors/dungeon/render/scene/Lighting.h"
#include "editors/dungeon/render/scene/Texture.h"

#include <span>

namespace kostka::dungeon {

/// So many neighbouring columns are painted as one batch. Their pixels in a row fill whole lines of the cache.
inline constexpr int columnsInBatch = 32;

/// A floor or ceiling along one ray. Its points are measured in the texture, which is 1 wide and repeats.
struct Flat
{
    const Texture* texture = nullptr;
    QPointF origin;     ///< under the eye
    QPointF direction;  ///< how far the ray goes for each unit of depth
    QPointF fan;        ///< how much the direction changes from one column to the next
    float distance = 0; ///< below or above the eye
    float brightness = 1;
    bool glows = false;
    const Lighting* lighting = nullptr;
};

/// Paints floors and ceilings. Down a column, each pixel would come from another part of the texture and miss the
/// cache; along a row, the depth and the shade stay the same. So a flat is painted by rows for a whole batch when
/// one column first asks for it, and each column copies its share.
class Flats
{
public:
    /// `focus` is how many pixels wide a sector is at depth 1.
    Flats(QSize size, float focus);

    /// Fills those rows of the picture's column `x`.
    void paint(int x, std::span<QRgb> pixels, Rows rows, const Flat& flat);

private:
    /// One flat in the present batch.
    struct Sheet
    {
        Flat flat;                ///< as the batch's first column sees it
        Rows painted;             ///< one stretch, which grows
        std::vector<QRgb> pixels; ///< column after column
    };

    Sheet& sheetFor(int x, Flat flat);
    void paintRows(Sheet& sheet, Rows rows) const;

    QSize m_size;
    float m_focus;

    int m_batch = -1;
    float m_rayLength = 1; ///< in the middle of the batch; it turns a depth into a distance
    std::vector<Sheet> m_sheets;
    size_t m_sheetsInUse = 0;
};

} // namespace kostka::dungeon
