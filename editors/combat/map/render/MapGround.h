#pragma once

#include "editors/combat/map/render/MapViewport.h"
#include "libgame/combat/map/PlayersMap.h"

#include <QColor>

class QPainter;

namespace kostka::combat {

/// What the game master's map and the players' have in common, to be painted.
struct MapGround
{
    QSize size;
    std::optional<QRectF> picture;
    bool hasRock = false;
    QList<QRect> floor;
    QList<QLineF> walls;
    QList<MapPortal> doors;
    QList<MapMark> marks;
    QList<SketchLine> sketch;

    static MapGround of(const BattleMap& map);
    static MapGround of(const PlayersMap& map);

    bool operator==(const MapGround&) const = default;
};

/// The colours that are laid over the ground.
struct FogColours
{
    QColor remembered;
    QColor unknown;
    QColor stripes; ///< across what is unknown
};

/// Paints the layers of a map, the lowest first, as far as they show on so many pixels.
class MapLayers
{
public:
    MapLayers(QPainter& painter, const MapGround& ground, const MapViewport& view, QSize pixels);

    /// The caller paints a picture in place of this.
    void paintFloor(bool isDim = false);

    /// The grid, the marks and the sketch.
    void paintDrawings();

    /// Over a picture, which shows its own, they are thin lines.
    void paintWalls();
    void paintFog(const FogMask& known, const FogMask& inSight, const FogColours& colours);
    void paintDoors();

private:
    void paintGrid();
    void paintDoor(const MapPortal& door);

    /// `width` is in squares.
    void paintBar(const QLineF& line, double width, const QColor& colour);
    bool shows(const QLineF& line) const { return m_squares.intersects(squaresAround(line, 1)); }

    QPainter& m_painter;
    const MapGround& m_ground;
    MapViewport m_view;
    QRect m_squares;
};

constexpr double sketchWidth = 0.1;

} // namespace kostka::combat
