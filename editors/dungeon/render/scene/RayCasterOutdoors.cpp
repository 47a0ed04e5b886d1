#include "editors/dungeon/render/scene/RayCaster.h"

#include <cmath>
#include <numbers>

namespace kostka::dungeon {

/// Where no exit leads on, as over a fence, the ray follows the plan.
StagedSector* RayCaster::crossPlan(const StagedSector& sector, Direction exit, float depth)
{
    using Use = Landscape::Plot::Use;

    const Landscape::Plot& plot = m_landscape->at(m_offset + unitStep(exit).toPoint());
    if (plot.use == Use::Built) {
        paintSide(sector, m_stage.outerWall(plot.front), exit, depth);
        return nullptr;
    }
    return plot.use == Use::Open ? &m_stage.sector(plot.sector) : &m_stage.wilds();
}

/// A wall outdoors leaves the rows `above` it open, and those from `end` down if it has a doorway. The ray can look
/// through only one of the two, so with a doorway the sky is painted at once.
void RayCaster::narrowAtCrest(Rows above, int end, float depth, bool isSolid)
{
    if (isSolid || end >= m_window.bottom) {
        m_window = above;
        return;
    }

    paintSky(above);
    if (!m_aboveDoorway.landscape)
        m_aboveDoorway = {depth, above, m_landscape};
    m_window.top = std::max({m_window.top, above.bottom, end});
}

/// The sky and the backdrops stand on the horizon, on a cylinder round the eye.
void RayCaster::paintSky(Rows rows)
{
    constexpr float leastSlope = 0.45F;

    const int horizon = rowBelow(m_horizon);
    m_column.fill(rows.within({horizon, rows.bottom}), m_daylight.fog());
    rows = rows.within({0, horizon});
    if (rows.isEmpty())
        return;

    const double quarters = m_scene.camera.heading + 0.5 + std::atan(m_sideways) / (std::numbers::pi / 2);
    const auto direction = turned(Direction::North, int(std::floor(quarters)));
    const auto across = float(quarters - std::floor(quarters));

    Horizon& pictures = m_horizons[size_t(direction)];
    if (!pictures.sky) {
        const QString& name = m_scene.map.backdrops[size_t(direction)];
        const Texture* authored = m_textures.asset(name);
        pictures = {&m_textures.sky(m_scene.map.sky, direction),
                    authored ? authored : &m_textures.backdrop(backdropNamed(name), m_scene.map.sky, direction),
                    authored ? 1 : backdropShare};
    }

    const float width = m_focus * std::numbers::pi_v<float> / 2;
    const float foot = m_horizon + 2;
    const float height = std::max(leastSlope * m_focus, m_horizon) * m_rayLength + 3;
    m_column.paint(rows, {&pictures.sky->levelFor(width), across, foot - height, height});

    const float backdropHeight = height * pictures.backdropShare;
    m_column.blend(rows, {&pictures.backdrop->levelFor(width), across, foot - backdropHeight, backdropHeight});

    const float mist = m_horizon - 0.03F * m_focus;
    m_column.darken(rows.within({rowBelow(mist), horizon}), mist, m_horizon, m_daylight.at(m_daylight.reach(), false));
}

void RayCaster::addLandscape(const Landscape& landscape)
{
    const Ray ray{m_scene.camera.position, m_ray.direction};
    const QVector3D eye(float(ray.eye.x()), float(ray.eye.y()), m_eyeHeight);

    for (const Solid& roof : landscape.roofs()) {
        const Depths crossing = depthsIn(roof.footprint(), ray);
        if (crossing.isEmpty() || crossing.farthest < 0 || crossing.nearest * m_rayLength > m_daylight.reach())
            continue;

        for (const Rows rows : rowsOfLandscape(landscape, std::max(crossing.nearest, 0.01F)))
            m_solids.paint(roof, eye, rows, m_daylight);
    }

    for (const Landscape::Planting* plant : plantsInBatch(landscape)) {
        const float depth = plant->depth;
        const auto across = float((m_sideways * depth - plant->left) / plant->size.width());
        if (across < 0 || across >= 1 || depth * m_rayLength > m_daylight.reach())
            continue;

        const auto height = float(plant->size.height());
        const Strip strip{&plant->texture->levelFor(float(plant->size.width()) * m_focus / depth),
                          plant->isMirrored ? 1 - across : across, screenY(height, depth), height * m_focus / depth,
                          m_daylight.at(depth * m_rayLength, false)};

        for (const Rows rows : rowsOfLandscape(landscape, depth)) {
            if (const Rows inked = rows.within(strip.inkedRows()); !inked.isEmpty())
                note({depth, strip, inked});
        }
    }
}

const std::vector<const Landscape::Planting*>& RayCaster::plantsInBatch(const Landscape& landscape)
{
    const int batch = m_x / columnsInBatch;
    if (std::exchange(m_plantsFor, {&landscape, batch}) == std::pair(&landscape, batch))
        return m_plants;

    const float left = (float(batch * columnsInBatch) - float(m_size.width()) / 2) / m_focus;
    const float right = left + columnsInBatch / m_focus;

    m_plants.clear();
    for (const Landscape::Planting& plant : landscape.plants()) {
        if (plant.left < right * plant.depth && plant.left + plant.size.width() > left * plant.depth)
            m_plants.push_back(&plant);
    }
    return m_plants;
}

std::array<Rows, 2> RayCaster::rowsOfLandscape(const Landscape& landscape, float depth) const
{
    const Opening& window = windowAt(depth);
    const bool isAbove = m_aboveDoorway.landscape == &landscape && depth >= m_aboveDoorway.depth;
    return {window.landscape == &landscape ? window.rows : Rows(), isAbove ? m_aboveDoorway.rows : Rows()};
}

} // namespace kostka::dungeon
