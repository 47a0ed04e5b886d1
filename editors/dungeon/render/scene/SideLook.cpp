#include "editors/dungeon/render/scene/SideLook.h"

#include "editors/dungeon/render/outdoors/Woodwork.h"
#include "editors/dungeon/render/solids/FurnitureShapes.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/media/StandIns.h"

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

/// Picks a stand-in by the picture's number, so that an imported map keeps its variety.
Look oneOf(std::initializer_list<Look> looks, PictureId id)
{
    return std::data(looks)[size_t(std::max(0, id.value - 1)) % looks.size()];
}

/// The nearest of our pictures is told by what the side does.
Look standInForPrimary(const Side& side, bool hasExit)
{
    if (hasExit && side.isDoor())
        return Look::Door;
    return hasExit && side.flags.testFlag(SideFlag::SeeThrough) ? Look::Gate : Look::Stone;
}

Fitting fittingFor(Look ornament)
{
    switch (ornament) {
    case Look::Lever: return Fitting::Lever;
    case Look::Torch: return Fitting::Torch;
    case Look::Banner: return Fitting::Banner;
    case Look::Window: return Fitting::Window;
    case Look::Keyhole: return Fitting::Keyhole;
    case Look::Button: return Fitting::Button;
    default: return Fitting::Plaque;
    }
}

constexpr QRectF wholeWall(QPointF(), wallSize);

bool fillsWall(Look look)
{
    return !isDoorLook(look) && !isOrnamentLook(look) && !isFurnitureLook(look) && look != Look::Fence;
}

Crest crestOf(Look look)
{
    if (look == Look::Hedge)
        return Crest::Leaves;
    if (look == Look::Cave || look == Look::Ice)
        return Crest::Crag;
    return isHouseLook(look) || look == Look::Panels ? Crest::Level : Crest::Battlements;
}

} // namespace

float SideLook::heightAt(float across) const
{
    // Whole numbers of waves, so that one wall meets the next.
    const auto wave = [&](float count) { return std::sin(2 * std::numbers::pi_v<float> * count * across + count); };

    switch (crest) {
    case Crest::Battlements: return wallHeight + (std::lround(across * 8) % 2 == 0 ? 0.15F : 0.06F);
    case Crest::Crag: return wallHeight + 0.2F + 0.07F * wave(1) + 0.035F * std::abs(wave(2)) + 0.012F * wave(9);
    case Crest::Leaves: return 0.4F + 0.008F * wave(3) + 0.004F * wave(17) + 0.004F * wave(41);
    default: return wallHeight;
    }
}

TextureChooser::TextureChooser(const Scene& scene, TextureStore& textures)
    : m_scene(scene)
    , m_map(scene.map)
    , m_textures(textures)
{}

SideLook TextureChooser::lookOf(Place place)
{
    const Side& side = m_map.side(place);
    SideLook look;

    if (side.showsPrimary())
        addPrimary(look, place);

    const auto secondary = wallLookOf(m_map, side.secondary);
    const bool isFurnished = secondary && isFurnitureLook(*secondary);
    if (const Niche* niche = side.hasNiche && !isFurnished ? nicheAt(m_map, place) : nullptr) {
        const QRectF opening(niche->centreX - niche->width / 2.0, wallSize.height() - niche->bottom - niche->height,
                             niche->width, niche->height);
        if (opening.isValid())
            look.decals.append({&m_textures.fitting(Fitting::Niche), opening});
    }
    if (side.showsSecondary() && !isFurnished)
        addSecondary(look, place);

    const auto beyond = m_map.exitOf(place);
    if (!look.wall && beyond && m_map.sector(place.sector).isOutdoors() && !m_map.sector(*beyond).isOutdoors()) {
        const SideLook front = outerWall(frontAt(place));
        look.wall = front.wall;
        look.crest = front.crest;
        look.isLintel = true;
    }

    const bool isDarkOutside =
        m_map.sector(place.sector).isOutdoors() && (m_map.sky == Sky::Dusk || m_map.sky == Sky::Night);
    if (isDarkOutside && look.wall &&
        (look.wall == &m_textures.wall(Look::Timbered) || look.wall == &m_textures.wall(Look::Cottage))) {
        for (const QRectF& window : windowsOfFront)
            look.decals.append({&m_textures.fitting(Fitting::Glow), window + QMarginsF(34, 40, 34, 40), true});
    }

    for (Decal& decal : look.decals)
        decal.bounds.translate(0, -look.raised);
    return look;
}

void TextureChooser::addPrimary(SideLook& look, Place place)
{
    const Side& side = m_map.side(place);
    const QString name = pictureName(m_map, domain::wallPicture, side.primary);
    const Texture* authored = lookNamed(name) ? nullptr : m_textures.asset(name);
    const bool hasExit = m_map.exitOf(place).has_value();
    const Look primary = lookNamed(name).value_or(authored ? Look::Stone : standInForPrimary(side, hasExit));
    const double opened = side.isDoor() ? progressOf(place, side.primaryAnimation, SideFlag::PrimaryForward) : 0;

    if (isDoorLook(primary) && !side.isSecret()) {
        // A gate that does not move and lets the party through is an arch.
        const bool isArch = primary == Look::Gate && !side.isDoor() && !side.flags.testFlag(SideFlag::BlocksParty);
        addDoorway(look, place, primary, isArch ? 1 : opened);
    } else if (isOrnamentLook(primary)) {
        addOrnament(look, place, primary, wholeWall.center(), opened);
    } else if (primary == Look::Fence) {
        look.decals.append({&m_textures.fitting(Fitting::Fence), boundsOf(Fitting::Fence)});
    } else if (primary != Look::Trees || !m_map.sector(place.sector).isOutdoors()) { // there, Landscape plants them
        look.crest = authored ? Crest::Level : crestOf(primary);

        // Any other door slides up as a whole.
        look.raised = 0.9 * opened * wallSize.height();
        if (authored && !authored->isOpaque()) {
            look.decals.append({authored, wholeWall});
            return;
        }

        const Texture* own = isDoorLook(primary) ? nullptr : wallPictured(side.primary);
        look.wall = own ? own : &masonryOf(place.sector);
        if (side.isSecret() && hasExit && !side.flags.testFlag(SideFlag::Illusion))
            look.decals.append({&m_textures.fitting(Fitting::Cracks), boundsOf(Fitting::Cracks)});
    }
}

void TextureChooser::addSecondary(SideLook& look, Place place)
{
    const Side& side = m_map.side(place);
    const QString name = pictureName(m_map, domain::wallPicture, side.secondary);
    const QPointF centre(side.secondaryX, wallSize.height() - side.secondaryY);

    if (const Texture* authored = lookNamed(name) ? nullptr : m_textures.asset(name)) {
        const QRectF bounds({}, authored->size());
        look.decals.append({authored, bounds.translated(centre - bounds.center())});
        return;
    }

    const bool hasExit = m_map.exitOf(place).has_value();
    const auto known =
        lookNamed(name) ? lookNamed(name) : standInForSecondary(side, hasExit, m_map.sector(place.sector).isTeleport());
    if (!known) {
        // Scenery that bars the way must not be an invisible wall. A pillar shows by itself.
        const auto isPillar = [&](SectorId id) { return m_map.sector(id).type == SectorType::Pillar; };
        if (!side.showsPrimary() && side.flags.testFlag(SideFlag::BlocksParty) && !isPillar(place.sector) &&
            !isPillar(m_map.exitOf(place).value_or(place.sector)))
            addDoorway(look, place, Look::Gate, 0);
        return;
    }

    const Look secondary = *known;
    const double pulled = side.flags.testFlag(SideFlag::SecondaryEndless)
                              ? 0
                              : progressOf(place, side.secondaryAnimation, SideFlag::SecondaryForward);

    if (isOrnamentLook(secondary)) {
        addOrnament(look, place, secondary, centre, pulled);
    } else if (!isDoorLook(secondary)) {
        look = {&m_textures.wall(secondary)};
    } else if (!side.isSecret() || pulled > 0) {
        look = {};
        addDoorway(look, place, secondary, pulled);
    }
}

void TextureChooser::addDoorway(SideLook& look, Place place, Look door, double opened)
{
    const Fitting leaf = door == Look::Gate ? Fitting::Gate : Fitting::Door;

    // With a closed door, no ray needs to go on.
    const SideLook around =
        m_map.sector(place.sector).isOutdoors() ? outerWall(frontAt(place)) : SideLook{&masonryOf(place.sector)};
    look.wall = around.wall;
    look.crest = around.crest;
    look.hasDoorway = leaf == Fitting::Gate || opened > 0;
    look.decals.append({.texture = &m_textures.fitting(leaf),
                        .bounds = boundsOf(leaf).translated(0, -opened * doorwayTravel),
                        .isInDoorway = true});
    look.decals.append({&m_textures.fitting(Fitting::Arch), boundsOf(Fitting::Arch)});
}

void TextureChooser::addOrnament(SideLook& look, Place place, Look ornament, QPointF centre, double pulled)
{
    const Fitting fitting = fittingFor(ornament);
    const int frames = frameCountOf(fitting);
    int frame = qRound(pulled * (frames - 1));

    if (fitting == Fitting::Torch) {
        // Offset by place, so that torches do not flicker together.
        const double time = std::abs(m_scene.seconds) + 0.37 * (place.sector.value + int(place.direction));
        frame = int(std::fmod(time * 1.4 * frames, frames));

        const QRectF glow = boundsOf(Fitting::Glow).translated(centre);
        const double flicker = 5 * std::sin(time * 9) + 4 * std::sin(time * 23);
        if (look.wall)
            look.decals.append({&m_textures.fitting(Fitting::Glow), glow + (QMarginsF() + flicker), true});
    }
    look.decals.append(
        {&m_textures.fitting(fitting, frame), boundsOf(fitting).translated(centre), fitting == Fitting::Torch});
}

double TextureChooser::progressOf(Place place, const Animation& animation, SideFlag forward) const
{
    if (animation.last <= 0)
        return 0;

    const double ahead = m_scene.movingSides.contains(place) ? m_scene.tickFraction : 0;
    const double frame = animation.frame + (m_map.side(place).flags.testFlag(forward) ? ahead : -ahead);
    return std::clamp(frame / animation.last, 0.0, 1.0);
}

const Texture* TextureChooser::wallPictured(PictureId id)
{
    using enum Look;
    const QString name = pictureName(m_map, domain::wallPicture, id);

    if (const auto look = lookNamed(name))
        return fillsWall(*look) ? &m_textures.wall(*look) : nullptr;
    if (const Texture* authored = m_textures.asset(name))
        return authored->isOpaque() ? authored : nullptr;
    return &m_textures.wall(oneOf({Stone, Brick, Moss, Crypt, Cave}, id));
}

const Texture& TextureChooser::masonryOf(SectorId id)
{
    if (m_map.sector(id).isOutdoors())
        return m_textures.wall(Look::Cave);

    // In the middle of a room, the nearest wall is a few sectors away.
    constexpr int farthest = 4;
    std::array<SectorId, 4> searched{id, id, id, id};

    for (int steps = 0; steps <= farthest; ++steps) {
        for (const Direction direction : allDirections) {
            SectorId& sector = searched[size_t(direction)];
            const Side& side = m_map.side({sector, direction});
            const auto exit = m_map.exitOf({sector, direction});

            if (const Texture* wall = side.showsPrimary() && !exit ? wallPictured(side.primary) : nullptr)
                return *wall;
            if (!side.showsPrimary())
                sector = exit.value_or(sector);
        }
    }
    return m_textures.wall(Look::Stone);
}

const Texture& TextureChooser::floorOf(const Sector& sector)
{
    using enum Look;
    return groundNamed(pictureName(m_map, domain::floorPicture, sector.floor),
                       oneOf({Flagstones, Cobbles, Earth, Planks, Marble}, sector.floor));
}

const Texture& TextureChooser::groundOf(SectorId id)
{
    const auto floorLook = [&](SectorId each) {
        return lookNamed(pictureName(m_map, domain::floorPicture, m_map.sector(each).floor));
    };
    if (floorLook(id) != Look::Path || !m_map.sector(id).isOutdoors())
        return floorOf(m_map.sector(id));

    int verges = 0;
    for (const Direction direction : allDirections) {
        const auto beyond = m_map.exitOf({id, direction});
        verges |= !beyond || floorLook(*beyond) == Look::Grass ? 1 << int(direction) : 0;
    }
    return m_textures.path(verges);
}

std::vector<Solid> TextureChooser::furnitureIn(SectorId id)
{
    constexpr double elbowRoom = 0.05;

    std::vector<Solid> all;
    for (const Direction direction : allDirections) {
        const Place place{id, direction};
        const auto look = furnitureAt(m_map, place);
        if (!look)
            continue;

        const Side& side = m_map.side(place);
        std::vector<Solid> solids =
            furnitureSolids(*look, progressOf(place, side.secondaryAnimation, SideFlag::SecondaryForward), m_textures);

        QRectF footprint;
        const QMatrix4x4 move = placementOfFurniture(direction, side.secondaryX);
        for (Solid& solid : solids)
            footprint |= solid.transform(move).footprint();

        if (id != m_scene.camera.sector || !(footprint + (QMarginsF() + elbowRoom)).contains(m_scene.camera.position))
            std::ranges::move(solids, std::back_inserter(all));
    }
    return all;
}

SideLook TextureChooser::outerWall(std::optional<Look> look)
{
    return {.wall = &m_textures.wall(look.value_or(Look::Stone)), .crest = crestOf(look.value_or(Look::Stone))};
}

std::optional<Look> TextureChooser::frontAt(Place place) const
{
    const auto wallAt = [&](Place each) {
        const auto look = m_map.side(each).showsPrimary() ? wallLookOf(m_map, m_map.side(each).primary) : std::nullopt;
        return look && fillsWall(*look) && look != Look::Trees && look != Look::Hedge ? look : std::nullopt;
    };

    // The wall that the doorway is in carries on to its left or right.
    if (const auto own = wallAt(place))
        return own;
    for (const int quarters : {-1, 1}) {
        const auto beside = m_map.exitOf({place.sector, turned(place.direction, quarters)});
        if (const auto look = beside ? wallAt({*beside, place.direction}) : std::nullopt)
            return look;
    }

    const auto beyond = m_map.exitOf(place);
    const auto inside = beyond ? wallLookOf(m_map, styleOf(m_map.sector(*beyond)).wall) : std::nullopt;
    if (inside == Look::Panels)
        return Look::Timbered;
    return inside && fillsWall(*inside) && !m_map.sector(*beyond).isOutdoors() ? inside : std::nullopt;
}

const Texture& TextureChooser::ceilingOf(const Sector& sector)
{
    using enum Look;
    return groundNamed(pictureName(m_map, domain::ceilingPicture, sector.ceiling),
                       oneOf({Flagstones, Beams, Cave, Coffers}, sector.ceiling));
}

const Texture& TextureChooser::groundNamed(const QString& name, Look standIn)
{
    if (const auto look = lookNamed(name))
        return m_textures.ground(*look);
    const Texture* authored = m_textures.asset(name);
    return authored ? *authored : m_textures.ground(standIn);
}

} // namespace kostka::dungeon
