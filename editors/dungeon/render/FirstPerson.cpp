#include "editors/dungeon/render/FirstPerson.h"

#include "editors/dungeon/render/Surfaces.h"

#include <cmath>
#include <limits>

namespace kostka::dungeon {
namespace {

// In sector widths.
constexpr float wallHeight = float(wallSize.height()) / wallSize.width();
constexpr float eyeHeight = wallHeight / 2;
constexpr float farthestSeen = 9;

/// The textures of one sector, looked up once a picture.
struct SectorTextures
{
    const Texture* floor = nullptr;
    const Texture* ceiling = nullptr;
    std::array<std::optional<const Texture*>, 4> sides;
};

/// The part of a ray that lies in one sector. Depths are measured along the camera's heading.
struct Stretch
{
    const SectorTextures* textures = nullptr;
    QPointF eye; ///< the camera, in this sector's coordinates
    float nearDepth = 0;
    float farDepth = 0;
    Direction exit = Direction::North;
};

/// How far it is along one axis to the border of a sector.
double depthToBorder(double eye, double ray)
{
    return ray == 0 ? std::numeric_limits<double>::infinity() : ((ray > 0 ? 1 : 0) - eye) / ray;
}

/// Where a point on a side lies for someone who faces that side, from 0 on the left to 1.
float alongSide(QPointF point, Direction side)
{
    return float(0.5 + QPointF::dotProduct(point - QPointF(0.5, 0.5), unitStep(turned(side, 1))));
}

/// Paints the picture one column at a time, each from the back to the front.
class RayCaster
{
public:
    RayCaster(const Map& map, const Camera& camera, QSize size, TextureStore& store)
        : m_map(map)
        , m_camera(camera)
        , m_store(store)
        , m_size(size)
        , m_focus(std::min(0.68F * float(size.width()), 1.1F * float(size.height())))
        , m_horizon(float(size.height()) / 2)
        , m_fog(qRgb(map.fog[0], map.fog[1], map.fog[2]))
        , m_column(size_t(size.height()))
    {}

    QImage render()
    {
        QImage image(m_size, QImage::Format_RGB32);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        const QPointF ahead = m_camera.ahead();

        for (int x = 0; x < m_size.width(); ++x) {
            const double sideways = (x + 0.5 - m_size.width() / 2.0) / m_focus;
            m_ray = ahead + QPointF(-ahead.y(), ahead.x()) * sideways;
            m_rayLengthSquared = float(1 + sideways * sideways);

            followRay();
            std::ranges::fill(m_column, m_fog);
            std::for_each(m_stretches.rbegin(), m_stretches.rend(), [this](const Stretch& stretch) {
                paintGround(stretch);
                paintSide(stretch);
            });

            for (qsizetype y = 0; y < m_size.height(); ++y)
                pixels[y * m_size.width() + x] = m_column[size_t(y)] | 0xff000000;
        }
        return image;
    }

private:
    void followRay()
    {
        m_stretches.clear();
        Stretch stretch{.eye = m_camera.position};

        for (std::optional sector = m_camera.sector; sector && stretch.farDepth < farthestSeen;) {
            const double toEastOrWest = depthToBorder(stretch.eye.x(), m_ray.x());
            const double toNorthOrSouth = depthToBorder(stretch.eye.y(), m_ray.y());

            stretch.nearDepth = stretch.farDepth;
            stretch.farDepth = std::max(0.001F, float(std::min(toEastOrWest, toNorthOrSouth)));
            if (toEastOrWest < toNorthOrSouth)
                stretch.exit = m_ray.x() > 0 ? Direction::East : Direction::West;
            else
                stretch.exit = m_ray.y() > 0 ? Direction::South : Direction::North;

            const Place place{*sector, stretch.exit};
            stretch.textures = &texturesFor(place);
            m_stretches.push_back(stretch);

            const Side& side = m_map.side(place);
            const bool isOpaque = side.showsPrimary() && !side.flags.testFlag(SideFlag::SeeThrough) && !side.isDoor() &&
                                  side.secondaryAnimation.frame == 0;
            sector = isOpaque ? std::nullopt : m_map.exitOf(place);
            stretch.eye -= unitStep(stretch.exit);
        }
    }

    /// Sides that no ray meets are never painted.
    const SectorTextures& texturesFor(Place place)
    {
        SectorTextures& textures = m_textures[place.sector];
        if (!textures.floor) {
            textures.floor = &m_store.floorTexture(m_map, m_map.sector(place.sector));
            textures.ceiling = &m_store.ceilingTexture(m_map, m_map.sector(place.sector));
        }
        if (auto& side = textures.sides[size_t(place.direction)]; !side)
            side = m_store.sideTexture(m_map, place);
        return textures;
    }

    /// How much of a colour the fog takes at that depth, of 256 parts.
    uint fogAt(float depth, float brightness = 1) const
    {
        const float light =
            brightness * 1.25F / (1 + 0.05F * depth * depth * m_rayLengthSquared) * (1 - depth / farthestSeen);
        return 256 - uint(256 * std::clamp(light, 0.0F, 1.0F));
    }

    /// The first row below the foot of a wall at that depth. The ceiling mirrors the floor.
    int floorRowAt(float depth) const
    {
        return int(
            std::min(float(m_size.height()), std::round(m_horizon + eyeHeight * m_focus / std::max(depth, 0.001F))));
    }

    void paintGround(const Stretch& stretch)
    {
        const int end = floorRowAt(stretch.nearDepth);

        for (int y = floorRowAt(stretch.farDepth); y < end; ++y) {
            const float depth = eyeHeight * m_focus / std::max(0.5F, float(y) + 0.5F - m_horizon);
            const auto across = float(stretch.eye.x() + m_ray.x() * depth);
            const auto down = float(stretch.eye.y() + m_ray.y() * depth);

            // The ground is seen at a slant, so it takes fewer pixels than a wall at the same depth.
            const float pixels = m_focus / (depth * (1 + depth));
            const uint fog = fogAt(depth);

            m_column[size_t(y)] = mixed(stretch.textures->floor->levelFor(pixels).at(across, down), m_fog, fog);
            m_column[size_t(m_size.height() - 1 - y)] =
                mixed(stretch.textures->ceiling->levelFor(pixels).at(across, down), m_fog, (3 * fog + 256) / 4);
        }
    }

    void paintSide(const Stretch& stretch)
    {
        const Texture* texture = *stretch.textures->sides[size_t(stretch.exit)];
        if (!texture)
            return;

        const float depth = stretch.farDepth;
        const auto facing = float(QPointF::dotProduct(m_ray, unitStep(stretch.exit)));
        const Texture::Level& level = texture->levelFor(m_focus / depth * std::sqrt(std::min(1.0F, facing)));
        const float across = alongSide(stretch.eye + m_ray * depth, stretch.exit);
        const uint fog = fogAt(depth, 0.72F + 0.28F * facing / std::sqrt(m_rayLengthSquared));

        const int end = floorRowAt(depth);
        const float downPerRow = depth / (wallHeight * m_focus);

        for (int y = m_size.height() - end; y < end; ++y) {
            const QRgb colour = level.at(across, 0.5F + (float(y) + 0.5F - m_horizon) * downPerRow);
            QRgb& pixel = m_column[size_t(y)];

            if (const int alpha = qAlpha(colour); alpha == 255)
                pixel = mixed(colour, m_fog, fog);
            else if (alpha > 0)
                pixel = mixed(pixel, mixed(qUnpremultiply(colour), m_fog, fog), uint(alpha));
        }
    }

    const Map& m_map;
    Camera m_camera;
    TextureStore& m_store;
    QSize m_size;
    float m_focus; ///< how many pixels wide a sector is at depth 1
    float m_horizon;
    QRgb m_fog;
    std::map<SectorId, SectorTextures> m_textures;

    QPointF m_ray;
    float m_rayLengthSquared = 1;
    std::vector<Stretch> m_stretches;
    std::vector<QRgb> m_column;
};

} // namespace

QImage renderFirstPerson(const Map& map, const Camera& camera, QSize size, TextureStore& textures)
{
    textures.trim();
    return RayCaster(map, camera, size, textures).render();
}

} // namespace kostka::dungeon
