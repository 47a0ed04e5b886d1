#pragma once

#include "editors/dungeon/render/scene/SideLook.h"

#include <QTransform>

namespace kostka::dungeon {

/// A line of sight in one sector's coordinates. Depths are measured along the camera's heading.
struct Ray
{
    QPointF eye;
    QPointF direction; ///< for each unit of depth

    QPointF at(double depth) const { return eye + direction * depth; }
};

/// A stretch of a ray.
struct Depths
{
    float nearest = 0;
    float farthest = 0;

    bool isEmpty() const { return farthest - nearest < 1e-4F; }
    Depths within(Depths other) const { return {std::max(nearest, other.nearest), std::min(farthest, other.farthest)}; }
};

/// Where the ray is over a rectangle.
Depths depthsIn(const QRectF& bounds, const Ray& ray);

/// A part of a sector with a level floor and ceiling: a step, the hole of a pit, the hull of a boat.
struct Terrace
{
    enum class Outline {
        Box,
        Round,
        Lens, ///< pointed in the east and the west
    };

    /// A point of its upright edge.
    struct Face
    {
        float across = 0; ///< in the texture
        QPointF normal;
    };

    Outline outline = Outline::Box;
    QRectF bounds{0, 0, 1, 1};
    float floor = 0;
    float ceiling = wallHeight;

    const Texture* top = nullptr;
    const Texture* edge = nullptr; ///< where it stands out from its neighbour
    QTransform mapping;            ///< from the sector to `top`
    float brightness = 1;
    bool glows = false;

    Depths crossedBy(const Ray& ray) const;
    Face faceAt(QPointF point) const;
};

/// The ceiling of a terrace outdoors.
inline constexpr float noCeiling = 1e4F;

/// The first covers the whole sector, and each of the others lies within the one before.
using Relief = std::vector<Terrace>;

inline constexpr size_t mostTerraces = 8;

/// Needs a sector in use.
Relief reliefOf(const Scene& scene, SectorId id, TextureChooser& dresser, TextureStore& textures);

/// How high someone's feet are at a point of a sector. It is 0 except on stairs.
float footingAt(const Map& map, SectorId id, QPointF position);

} // namespace kostka::dungeon
