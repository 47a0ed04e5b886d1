#pragma once

#include "editors/battle/field/FieldGeometry.h"
#include "libgame/battle/Scenario.h"

#include <QPixmap>

#include <map>

namespace kostka::battle {

/// A picture that is ready to be copied to its place, with no scaling or turning.
struct Sprite
{
    QPixmap picture;
    QPointF offset; ///< of its top left, from the centre of the hex that it stands on

    /// Whether it has paint at a point, given from that centre.
    bool covers(QPointF point) const;
};

/// All that a field of one size is painted from. Each picture is made once, so a frame only copies them.
class Sprites
{
public:
    enum class Fill { Solid, Hatched };

    /// Marked hexes are a little smaller than the grid's, so that each can be seen.
    static constexpr double hexInset = 0.94;

    /// In hex widths.
    static constexpr double groundBelowCentre = 0.16;

    Sprites(QSize viewSize, double pixelRatio);

    bool fit(QSize viewSize, double pixelRatio) const;
    const FieldGeometry& geometry() const { return m_geometry; }

    const QPixmap& ground(Ground ground);
    const Sprite& unit(const UnitType& type, Faction flag, bool facesLeft);
    const Sprite& obstacle(const Obstacle& obstacle);
    const Sprite& hex(const QColor& colour, Fill fill);

    /// Call when the scenario changes, so that pictures from earlier edits do not pile up.
    void forgetFigures();

private:
    FieldGeometry m_geometry;
    double m_pixelRatio;
    std::optional<std::pair<Ground, QPixmap>> m_ground;
    std::map<std::tuple<QString, QByteArray, Faction, bool>, Sprite> m_units;
    std::map<std::pair<QString, int>, Sprite> m_obstacles;
    std::map<std::pair<QRgb, Fill>, Sprite> m_hexes;
};

} // namespace kostka::battle
