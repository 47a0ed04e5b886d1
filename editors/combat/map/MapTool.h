#pragma once

#include "editors/combat/map/MapScene.h"
#include "libgame/combat/Table.h"

#include <memory>

namespace kostka::combat {

class MapCanvas;

/// Turns gestures on the map into commands. The mouse and the keyboard's cursor both work it, in places.
class MapTool
{
public:
    explicit MapTool(MapCanvas& canvas)
        : m_canvas(canvas)
    {}
    virtual ~MapTool() = default;

    virtual void press(QPointF place, Qt::KeyboardModifiers held) = 0;

    /// Also while nothing is pressed.
    virtual void move(QPointF place, Qt::KeyboardModifiers held) = 0;
    virtual void release(QPointF place, Qt::KeyboardModifiers held) = 0;

    /// Between a press and the command.
    virtual bool isUnderWay() const = 0;

    /// Whether the gesture still makes sense after the fight has changed.
    virtual bool outlastsChange() const { return true; }

    /// One press of Space then begins the stroke, and the next ends it.
    virtual bool makesStrokes() const { return false; }

    /// The keyboard's cursor then stands on the crossings of the grid.
    virtual bool usesCrossings() const { return false; }
    virtual bool showsWalls() const { return false; }

    /// The pointer does, and it alone can take a token that lies under another.
    virtual bool choosesSquares() const { return false; }
    virtual void grab(CombatantId /*id*/, QPointF /*place*/) {}

    const MapPreview& preview() const { return m_preview; }

protected:
    MapCanvas& canvas() const { return m_canvas; }
    const Encounter& fight() const;
    const BattleMap& map() const { return *fight().map; }
    void setPreview(const MapPreview& preview);

private:
    MapCanvas& m_canvas;
    MapPreview m_preview;
};

/// Selects and drags tokens, opens doors, picks rooms, and pans.
std::shared_ptr<MapTool> makePointerTool(MapCanvas& canvas);

/// Selects those whom the area covers. An actor's cone, line or emanation starts at its token.
std::shared_ptr<MapTool> makeAreaTool(MapCanvas& canvas, const Area& area, std::optional<CombatantId> actor);

std::shared_ptr<MapTool> makeFogTool(MapCanvas& canvas, bool reveals, bool isBrush);
std::shared_ptr<MapTool> makePenTool(MapCanvas& canvas, const QColor& colour);

/// Draws doors of that kind, or with none walls.
std::shared_ptr<MapTool> makeWallTool(MapCanvas& canvas, std::optional<PortalKind> door);
std::shared_ptr<MapTool> makeEraserTool(MapCanvas& canvas);
std::shared_ptr<MapTool> makeRoomTool(MapCanvas& canvas);

Text titleOf(PortalKind kind);

/// "30 ft."
QString feetText(int feet);

/// To the nearest multiple of `step`.
QPointF snapped(QPointF place, double step);

/// The squares from one place to the other, in any direction.
QRect squaresBetween(QPointF one, QPointF other);

} // namespace kostka::combat
