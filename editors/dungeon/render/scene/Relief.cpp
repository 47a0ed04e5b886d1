#include "editors/dungeon/render/scene/Relief.h"

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr float waterLevel = -0.06F;
constexpr int stepCount = int(mostTerraces);

/// Stairs down are drawn much flatter than stairs up, or the first step would hide the rest.
float riseOfStep(const Map& map, SectorId id)
{
    return map.riseOfStairs(id) < 0 ? -0.028F : wallHeight / stepCount;
}

QTransform turnedAboutMiddle(double degrees)
{
    return QTransform().translate(0.5, 0.5).rotate(degrees).translate(-0.5, -0.5);
}

QRectF aroundMiddle(double width, double height)
{
    return {(1 - width) / 2, (1 - height) / 2, width, height};
}

class ReliefBuilder
{
public:
    ReliefBuilder(const Scene& scene, SectorId id, TextureChooser& dresser, TextureStore& textures)
        : m_scene(scene)
        , m_id(id)
        , m_textures(textures)
        , m_relief{{.top = &dresser.groundOf(id), .edge = &dresser.masonryOf(id)}}
    {}

    Relief build()
    {
        using enum SectorType;
        const Sector& sector = m_scene.map.sector(m_id);

        switch (sector.isTeleport() ? Teleport : sector.type) {
        case Stairs: addStairs(); break;
        case Pit: addPit(); break;
        case PlateUp: addPlate(0.02F, 1); break;
        case PlateDown: addPlate(-0.008F, 0.7F); break;
        case Teleport: addDisc(FloorSurface::Runes, 0.015F, 14).glows = true; break;
        case Pillar: addPillar(1); break;
        case DeadlyPillar: addPillar(0.6F); break;
        case Water: flood(FloorSurface::Water, 1); break;
        case Lava: flood(FloorSurface::Lava, 0.4); break;
        case Acid: flood(FloorSurface::Acid, 0.7); break;
        case Whirlpool:
            flood(FloorSurface::Water, 1);
            addDisc(FloorSurface::Whirlpool, waterLevel, -130);
            break;
        case Boat:
            flood(FloorSurface::Water, 1);
            addBoat();
            break;
        default: break;
        }
        for (Terrace& terrace : m_relief)
            terrace.ceiling = sector.isOutdoors() ? noCeiling : terrace.ceiling;
        return std::move(m_relief);
    }

private:
    Terrace& add(Terrace::Outline outline, const QRectF& bounds, float floor, const Texture& texture)
    {
        return m_relief.emplace_back(Terrace{outline, bounds, floor, wallHeight, &texture, &texture});
    }

    void flood(FloorSurface liquid, double pace)
    {
        const double time = m_scene.seconds * pace;
        Terrace& surface = m_relief.front();
        surface.floor = waterLevel;
        surface.top = &m_textures.feature(liquid);
        surface.mapping.translate(std::fmod(0.04 * time, 1), 0.03 * std::sin(1.3 * time));
        surface.glows = liquid != FloorSurface::Water;
    }

    Terrace& addDisc(FloorSurface feature, float floor, double degreesASecond)
    {
        const double width = feature == FloorSurface::Runes ? 0.86 : 0.98;
        Terrace& disc = add(Terrace::Outline::Round, aroundMiddle(width, width), floor, m_textures.feature(feature));
        disc.mapping = turnedAboutMiddle(std::fmod(m_scene.seconds * degreesASecond, 360));
        return disc;
    }

    void addPit()
    {
        add(Terrace::Outline::Box, aroundMiddle(0.8, 0.8), -2 * wallHeight, *m_relief.front().top).brightness = 0;
    }

    void addPlate(float floor, float brightness)
    {
        Terrace& plate =
            add(Terrace::Outline::Box, aroundMiddle(0.5, 0.5), floor, m_textures.feature(FloorSurface::Plate));
        plate.mapping = QTransform().translate(-0.5, -0.5).scale(2, 2);
        plate.brightness = brightness;
    }

    void addPillar(float brightness)
    {
        const Texture& stone = m_textures.feature(FloorSurface::Steps);
        add(Terrace::Outline::Box, aroundMiddle(0.36, 0.36), 0.04F, stone).ceiling = wallHeight - 0.04F;
        add(Terrace::Outline::Round, aroundMiddle(0.31, 0.31), 0.07F, stone).ceiling = wallHeight - 0.07F;
        add(Terrace::Outline::Round, aroundMiddle(0.24, 0.24), wallHeight, m_textures.feature(FloorSurface::Pillar))
            .brightness = brightness;
    }

    void addBoat()
    {
        const Texture& planks = m_textures.ground(Look::Planks);
        const auto bob = float(0.005 * std::sin(2 * m_scene.seconds));

        add(Terrace::Outline::Lens, aroundMiddle(0.98, 0.44), 0.025F + bob, planks);
        add(Terrace::Outline::Lens, aroundMiddle(0.84, 0.37), -0.05F + bob, planks).brightness = 0.5F;
        add(Terrace::Outline::Box, aroundMiddle(0.1, 0.4), 0.01F + bob, planks);
    }

    void addStairs()
    {
        const float rise = riseOfStep(m_scene.map, m_id);
        const Texture& stone = m_textures.feature(FloorSurface::Steps);
        const QTransform turn = turnedAboutMiddle(90.0 * int(m_scene.map.wayOfStairs(m_id)));

        m_relief.front().top = &stone;
        for (int step = 1; step < stepCount; ++step)
            add(Terrace::Outline::Box, turn.mapRect(QRectF(0, 0, 1, 1 - double(step) / stepCount)), 0, stone);

        for (int step = 0; step < stepCount; ++step) {
            Terrace& terrace = m_relief[size_t(step)];
            terrace.floor = rise * float(step);
            terrace.ceiling = wallHeight + (rise > 0 ? wallHeight : 2 * terrace.floor);
            terrace.mapping = turn.inverted();
            terrace.brightness = 1 - (rise > 0 ? 0.09F : 0.13F) * float(step);
        }
    }

    const Scene& m_scene;
    SectorId m_id;
    TextureStore& m_textures;
    Relief m_relief;
};

/// Where a ray is between two lines that cross one axis.
Depths depthsBetween(double from, double to, double eye, double direction)
{
    constexpr float endless = 1e6F;
    if (std::abs(direction) < 1e-6)
        return eye >= from && eye <= to ? Depths{-endless, endless} : Depths();

    const auto one = float((from - eye) / direction);
    const auto other = float((to - eye) / direction);
    return {std::min(one, other), std::max(one, other)};
}

Depths depthsInEllipse(const QRectF& bounds, const Ray& ray)
{
    // Squeezed so that the outline is the unit circle.
    const auto squeezed = [&](QPointF vector) {
        return 2 * QPointF(vector.x() / bounds.width(), vector.y() / bounds.height());
    };
    const QPointF eye = squeezed(ray.eye - bounds.center());
    const QPointF direction = squeezed(ray.direction);
    const double speedSquared = QPointF::dotProduct(direction, direction);
    const double closest = -QPointF::dotProduct(eye, direction) / speedSquared;
    const double halfSquared = closest * closest - (QPointF::dotProduct(eye, eye) - 1) / speedSquared;

    const double half = std::sqrt(std::max(0.0, halfSquared));
    return {float(closest - half), float(closest + half)};
}

} // namespace

Depths depthsIn(const QRectF& bounds, const Ray& ray)
{
    return depthsBetween(bounds.left(), bounds.right(), ray.eye.x(), ray.direction.x())
        .within(depthsBetween(bounds.top(), bounds.bottom(), ray.eye.y(), ray.direction.y()));
}

Depths Terrace::crossedBy(const Ray& ray) const
{
    if (outline == Outline::Box)
        return depthsIn(bounds, ray);

    if (outline == Outline::Round)
        return depthsInEllipse(bounds, ray);

    // A lens is where two circles overlap.
    const double diameter = (bounds.width() * bounds.width() / bounds.height() + bounds.height()) / 2;
    const QRectF circle(bounds.center().x() - diameter / 2, bounds.top(), diameter, diameter);
    return depthsInEllipse(circle, ray).within(depthsInEllipse(circle.translated(0, bounds.height() - diameter), ray));
}

Terrace::Face Terrace::faceAt(QPointF point) const
{
    const QPointF offset = point - bounds.center();
    const double x = offset.x() / bounds.width();
    const double y = offset.y() / bounds.height();

    if (outline != Outline::Box)
        return {float(0.5 + std::atan2(y, x) / (2 * std::numbers::pi)), 2 * QPointF(x, y)};
    return std::abs(x) > std::abs(y) ? Face{float(point.y()), {1, 0}} : Face{float(point.x()), {0, 1}};
}

Relief reliefOf(const Scene& scene, SectorId id, TextureChooser& dresser, TextureStore& textures)
{
    return ReliefBuilder(scene, id, dresser, textures).build();
}

float footingAt(const Map& map, SectorId id, QPointF position)
{
    if (map.sector(id).type != SectorType::Stairs)
        return 0;

    const double along = 0.5 + QPointF::dotProduct(position - QPointF(0.5, 0.5), unitStep(map.wayOfStairs(id)));
    return riseOfStep(map, id) * float(std::clamp(along, 0.0, 1.0)) * (stepCount - 1);
}

} // namespace kostka::dungeon
