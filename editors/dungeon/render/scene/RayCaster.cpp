#include "editors/dungeon/render/scene/RayCaster.h"

#include <cmath>
#include <limits>
#include <ranges>

namespace kostka::dungeon {
namespace {

constexpr float nearestDepth = 0.002F;

/// How far it is along one axis to the border of a sector.
double depthToBorder(double eye, double direction)
{
    return direction == 0 ? std::numeric_limits<double>::infinity() : ((direction > 0 ? 1 : 0) - eye) / direction;
}

QRgb fogOf(const Scene& scene)
{
    const auto [red, green, blue] = scene.map.fog;
    const bool isBlack = scene.map.sector(scene.camera.sector).flags.testFlag(SectorFlag::FadesToBlack);
    return isBlack ? qRgb(0, 0, 0) : qRgb(red, green, blue);
}

/// A map's own fog takes the place of the sky's haze.
Lighting daylightIn(const Map& map, const Lighting& carried)
{
    const auto [red, green, blue] = map.fog;
    const Daylight daylight = daylightOf(map.sky);
    return Lighting::outdoors(red == 0 && green == 0 && blue == 0 ? daylight.haze : qRgb(red, green, blue),
                              daylight.level, daylight.reach, carried);
}

} // namespace

RayCaster::RayCaster(const Scene& scene, QSize size, TextureStore& textures)
    : m_scene(scene)
    , m_size(size)
    , m_focus(std::min(0.68F * float(size.width()), 1.1F * float(size.height())))
    , m_horizon(float(size.height()) / 2)
    , m_eyeHeight(wallHeight / 2 + footingAt(scene.map, scene.camera.sector, scene.camera.position))
    , m_ahead(scene.camera.ahead())
    , m_right(-m_ahead.y(), m_ahead.x())
    , m_carriedLight(fogOf(scene), scene.light)
    , m_daylight(daylightIn(scene.map, m_carriedLight))
    , m_textures(textures)
    , m_stage(scene, textures)
    , m_flats(size, m_focus)
    , m_solids(size.height(), m_focus)
{}

void RayCaster::paint(int x, std::span<QRgb> pixels)
{
    m_x = x;
    m_column.moveTo(pixels);
    m_sideways = (x + 0.5 - m_size.width() / 2.0) / m_focus;
    m_ray = {m_scene.camera.position, m_ahead + m_right * m_sideways};
    m_rayLength = float(std::sqrt(1 + m_sideways * m_sideways));
    m_brightness = 1;
    m_window = {0, m_size.height()};
    m_offset = {};
    m_landscape = nullptr;
    m_aboveDoorway = {};
    m_windows.assign(1, {0, m_window});
    m_overlays.clear();
    m_furniture.clear();
    m_solids.moveTo(pixels, m_ray.direction);

    follow();
    if (m_lighting == &m_daylight)
        paintSky(m_window);
    else
        m_column.fill(m_window, m_lighting->fog());

    for (const auto& [solid, eye, depth, lighting] : m_furniture)
        m_solids.paint(*solid, {float(eye.x()), float(eye.y()), m_eyeHeight}, windowAt(depth).rows, *lighting);

    QVarLengthArray<const Landscape*, 4> landscapes;
    for (const Opening& window : m_windows) {
        if (window.landscape && !landscapes.contains(window.landscape)) {
            landscapes.append(window.landscape);
            addLandscape(*window.landscape);
        }
    }

    // A sprite may be noted before the ray has come to it.
    for (Overlay& overlay : m_overlays) {
        if (overlay.sprite)
            overlay.rows = windowAt(overlay.depth).rows;
        m_solids.forEachOpen(overlay.rows, overlay.depth, [&](Rows rows) { m_column.blend(rows, overlay.strip); });
    }
}

std::optional<qint64> RayCaster::tagAt(int row) const
{
    // A thin key would be hard to hit, so a near miss counts when nothing is hit.
    std::optional<qint64> missed;

    for (const auto& overlay : std::views::reverse(m_overlays)) {
        const Strip& strip = overlay.strip;
        if (!overlay.rows.within({rowBelow(strip.top), rowBelow(strip.top + strip.height)}).contains(row) ||
            m_solids.hides(row, overlay.depth))
            continue;

        const auto tag = overlay.sprite ? overlay.sprite->tag : std::nullopt;
        if ((strip.alphaAt(row) > 200 && strip.opacity == Strip().opacity) || (tag && strip.alphaAt(row) > 0))
            return tag ? tag : missed;
        if (!missed)
            missed = tag;
    }
    return missed;
}

void RayCaster::follow()
{
    Depths depths{nearestDepth, nearestDepth};
    StagedSector* sector = &m_stage.sector(m_scene.camera.sector);

    while (sector) {
        enter(*sector);
        if (depths.farthest * m_rayLength >= m_lighting->reach())
            break;

        const double toEastOrWest = depthToBorder(m_ray.eye.x(), m_ray.direction.x());
        const double toNorthOrSouth = depthToBorder(m_ray.eye.y(), m_ray.direction.y());
        const Direction eastOrWest = m_ray.direction.x() > 0 ? Direction::East : Direction::West;
        const Direction northOrSouth = m_ray.direction.y() > 0 ? Direction::South : Direction::North;
        const Direction exit = toEastOrWest < toNorthOrSouth ? eastOrWest : northOrSouth;
        depths = {depths.farthest, std::max(depths.farthest, float(std::min(toEastOrWest, toNorthOrSouth)))};

        noteSprites(*sector, depths, m_stage.side(*sector, exit).isSolid());
        noteFurniture(*sector, depths);
        crossRelief(*sector, depths);

        sector = leave(*sector, exit, depths.farthest);
        m_ray.eye -= unitStep(exit);
        m_offset += unitStep(exit).toPoint();
    }
}

void RayCaster::enter(const StagedSector& sector)
{
    m_lighting = sector.ceiling ? &m_carriedLight : &m_daylight;

    if (sector.ceiling)
        m_landscape = nullptr;
    else if (sector.id != nowhere && !(m_landscape && m_landscape->at(m_offset).sector == sector.id))
        m_landscape = m_stage.landscapeAround(sector, m_offset);
}

/// Paints the side, and returns the sector that the ray goes on into, if any.
StagedSector* RayCaster::leave(StagedSector& sector, Direction exit, float depth)
{
    const SideLook& side = m_stage.side(sector, exit);
    if (side.wall || !side.decals.isEmpty())
        paintSide(sector, side, exit, depth);

    // Over a full wall there is nothing to see but the landscape.
    if (m_window.isEmpty() || (!sector.ceiling && m_window.bottom <= rowBelow(screenY(wallHeight, depth)) && side.wall))
        return nullptr;

    StagedSector* next = m_stage.beyond(sector, exit);
    return next || !m_landscape ? next : crossPlan(sector, exit, depth);
}

void RayCaster::noteFurniture(const StagedSector& sector, Depths depths)
{
    for (const Solid& solid : sector.furniture) {
        if (const Depths crossing = depthsIn(solid.footprint(), m_ray);
            crossing.nearest <= crossing.farthest && crossing.farthest > depths.nearest)
            m_furniture.push_back({&solid, m_ray.eye, depths.nearest, m_lighting});
    }
}

/// The ray goes into the terraces one after another, and out again.
void RayCaster::crossRelief(const StagedSector& sector, Depths depths)
{
    const Relief& relief = sector.relief;
    std::array<Depths, mostTerraces> crossings{depths};
    size_t count = 1;

    for (; count < relief.size(); ++count) {
        crossings[count] = relief[count].crossedBy(m_ray).within(crossings[count - 1]);
        const bool holdsEye = crossings[count].nearest <= nearestDepth && relief[count].floor >= m_eyeHeight;
        if (crossings[count].isEmpty() || holdsEye)
            break;
    }

    for (size_t i = 0; i < count; ++i) {
        const float end = i + 1 < count ? crossings[i + 1].nearest : crossings[i].farthest;
        crossTerrace(sector, relief[i], relief[i], {crossings[i].nearest, end});
    }
    for (size_t i = count - 1; i > 0; --i)
        crossTerrace(sector, relief[i - 1], relief[i], {crossings[i].farthest, crossings[i - 1].farthest});
}

/// The ray comes onto `terrace` over the outline of `boundary`.
void RayCaster::crossTerrace(const StagedSector& sector, const Terrace& terrace, const Terrace& boundary, Depths depths)
{
    if (depths.isEmpty() || m_window.isEmpty())
        return;

    const Rows open{rowBelow(screenY(terrace.ceiling, depths.nearest)),
                    rowBelow(screenY(terrace.floor, depths.nearest))};
    m_brightness = terrace.brightness;
    if (open.top > m_window.top || open.bottom < m_window.bottom) {
        paintEdges(uprightAt(depths.nearest, boundary.faceAt(m_ray.at(depths.nearest))), *terrace.edge, terrace.floor,
                   terrace.ceiling);
    }
    noteWindow(depths.nearest);
    paintFlats(sector, terrace, depths.farthest);
}

/// The floor and the ceiling, from the window's edges up to that depth.
void RayCaster::paintFlats(const StagedSector& sector, const Terrace& terrace, float depth)
{
    const QPointF fan = m_right / m_focus;

    const Rows floor = m_window.within({rowBelow(screenY(terrace.floor, depth)), m_window.bottom});
    if (terrace.floor < m_eyeHeight && !floor.isEmpty()) {
        const QTransform& mapping = terrace.mapping;
        const auto mapped = [&](QPointF vector) {
            return QPointF(mapping.m11(), mapping.m12()) * vector.x() +
                   QPointF(mapping.m21(), mapping.m22()) * vector.y();
        };
        m_flats.paint(m_x, m_column.pixels(), floor,
                      {terrace.top, mapping.map(m_ray.eye), mapped(m_ray.direction), mapped(fan),
                       m_eyeHeight - terrace.floor, terrace.brightness, terrace.glows, m_lighting});
        m_window.bottom = floor.top;
    }

    const Rows ceiling = m_window.within({m_window.top, rowBelow(screenY(terrace.ceiling, depth))});
    if (sector.ceiling && terrace.ceiling > m_eyeHeight && !ceiling.isEmpty()) {
        // The light is carried low, and fades in a stairwell.
        const float brightness = 0.72F * std::max(0.0F, 1 - 2.5F * std::abs(terrace.ceiling - wallHeight));
        m_flats.paint(m_x, m_column.pixels(), ceiling,
                      {sector.ceiling, m_ray.eye, m_ray.direction, fan, terrace.ceiling - m_eyeHeight, brightness,
                       false, m_lighting});
        m_window.top = ceiling.bottom;
    }
}

/// Paints over the parts of the ray's window below `floor` and above `ceiling`, and narrows it. Shafts that leave the
/// storey fade into the dark.
void RayCaster::paintEdges(const Upright& upright, const Texture& texture, float floor, float ceiling)
{
    const Strip strip = wallStrip(upright, texture);
    const float foot = strip.top + strip.height;

    const auto paintRows = [&](Rows rows) {
        m_column.paint(rows, strip);
        m_column.darken(rows.within({rowBelow(foot), rows.bottom}), foot, foot + 0.4F * strip.height, strip.shade);
        m_column.darken(rows.within({0, rowBelow(strip.top)}), strip.top, strip.top - 0.8F * strip.height, strip.shade);
    };

    const Rows below = m_window.within({rowBelow(screenY(floor, upright.depth)), m_window.bottom});
    paintRows(below);
    m_window.bottom = std::min(m_window.bottom, below.top);

    const Rows above = m_window.within({0, rowBelow(screenY(ceiling, upright.depth))});
    paintRows(above);
    m_window.top = std::max(m_window.top, above.bottom);
}

void RayCaster::paintSide(const StagedSector& sector, const SideLook& look, Direction direction, float depth)
{
    const QPointF fromMiddle = m_ray.at(depth) - QPointF(0.5, 0.5);
    const auto across = float(0.5 + QPointF::dotProduct(fromMiddle, unitStep(turned(direction, 1))));
    const Upright upright = uprightAt(depth, {across, unitStep(direction)});

    // Places on a side are measured on a wall of 500 by 320.
    const double x = double(across) * wallSize.width();
    const float rowsInUnit = m_focus / depth / wallSize.width();
    const auto yOf = [&, top = screenY(wallHeight, depth)](double down) { return top + float(down) * rowsInUnit; };

    if (look.wall)
        paintEdges(upright, *sector.relief.front().edge, 0, sector.ceiling ? wallHeight : noCeiling);
    const Rows whole = m_window;
    const Rows doorway = whole.within({rowBelow(yOf(doorwayTop(x))), whole.bottom});

    if (look.wall) {
        Strip strip = wallStrip(upright, *look.wall);
        strip.top = yOf(-look.raised);
        const int crest = sector.ceiling ? 0 : rowBelow(screenY(look.heightAt(across), depth));
        const int end =
            look.hasDoorway ? doorway.top : rowBelow(yOf(look.isLintel ? 0 : wallSize.height() - look.raised));
        m_column.paint(whole.within({crest, end}), strip);

        if (sector.ceiling)
            m_window.top = look.isSolid() ? m_window.bottom : std::max(m_window.top, end);
        else
            narrowAtCrest(whole.within({0, crest}), end, depth, look.isSolid());
        noteWindow(depth);
    }

    for (const Decal& decal : look.decals) {
        const QRectF& bounds = decal.bounds;
        if (x < bounds.left() || x >= bounds.right())
            continue;

        const Strip strip{&decal.texture->levelFor(upright.pixels * float(bounds.width()) / wallSize.width()),
                          float((x - bounds.left()) / bounds.width()), yOf(bounds.top()),
                          float(bounds.height()) * rowsInUnit,
                          decal.glows ? m_lighting->at(depth * m_rayLength, true) : upright.shade};
        note({depth, strip, decal.isInDoorway ? doorway : whole});
    }
}

void RayCaster::noteSprites(const StagedSector& sector, Depths depths, bool endsHere)
{
    constexpr float nearestSprite = 0.2F;
    constexpr float hair = 1e-3F;

    for (const auto& [sprite, position, isOwn] : sector.sightings) {
        const QPointF offset = position - m_ray.eye;
        const auto depth = float(QPointF::dotProduct(offset, m_ahead));
        const double x = m_sideways * depth - QPointF::dotProduct(offset, m_right);
        const QRectF& bounds = sprite->bounds;

        const bool isHere = isOwn || (depth >= depths.nearest && depth < depths.farthest);
        if (!isHere || depth < nearestSprite || x < bounds.left() || x >= bounds.right())
            continue;

        // Sort the sprite in front of the wall that it stands against, or that wall would cut it when seen at a slant.
        const float order = endsHere ? std::min(depth, depths.farthest - hair) : depth;
        const auto isSame = [&, wanted = sprite](const Overlay& other) {
            return other.sprite == wanted && std::abs(other.depth - depth) < 0.5F;
        };
        if (std::ranges::any_of(m_overlays, isSame))
            continue;

        const auto across = float((x - bounds.left()) / bounds.width());
        const Shade shade = spriteShade(*sprite, depth);
        const Strip strip{&sprite->texture->levelFor(float(bounds.width()) * m_focus / depth),
                          sprite->isMirrored ? 1 - across : across,
                          screenY(float(-bounds.top()), depth),
                          float(bounds.height()) * m_focus / depth,
                          shade,
                          uint(std::clamp(sprite->opacity, 0.0F, 1.0F) * 256)};
        note({order, strip, {}, sprite});
    }
}

/// Of two at the same depth, the later is in front.
void RayCaster::note(const Overlay& overlay)
{
    m_overlays.insert(std::ranges::upper_bound(m_overlays, overlay.depth, std::greater(), &Overlay::depth), overlay);
}

RayCaster::Upright RayCaster::uprightAt(float depth, const Terrace::Face& face) const
{
    const auto facing = float(std::abs(QPointF::dotProduct(m_ray.direction, face.normal)));
    const float brightness = m_brightness * std::min(1.0F, 0.62F + 0.38F * facing / m_rayLength);
    return {depth, face.across, m_focus / depth * std::sqrt(std::min(1.0F, facing)),
            m_lighting->at(depth * m_rayLength, false).dimmed(brightness)};
}

/// Figures get a little more light than the walls round them, so that dark ones stand out.
Shade RayCaster::spriteShade(const Billboard& sprite, float depth) const
{
    const float distance = depth * m_rayLength;
    const float share = distance / m_lighting->reach();
    return m_lighting->at(distance * (0.8F + 0.2F * share), sprite.glows).tinted(sprite.tint, sprite.tintShare);
}

Strip RayCaster::wallStrip(const Upright& upright, const Texture& texture) const
{
    return {&texture.levelFor(upright.pixels), upright.across, screenY(wallHeight, upright.depth),
            wallHeight * m_focus / upright.depth, upright.shade};
}

const RayCaster::Opening& RayCaster::windowAt(float depth) const
{
    const auto after = std::ranges::upper_bound(m_windows, depth, {}, &Opening::depth);
    return *(after == m_windows.begin() ? after : after - 1);
}

} // namespace kostka::dungeon
