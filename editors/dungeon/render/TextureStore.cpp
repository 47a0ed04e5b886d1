#include "editors/dungeon/render/TextureStore.h"

#include "editors/dungeon/render/AssetPicture.h"
#include "editors/dungeon/render/Fittings.h"
#include "editors/dungeon/render/Surfaces.h"
#include "libgame/dungeon/edit/Contents.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

/// Pictures that differ stand in as looks that mostly differ too, so an imported map keeps its variety.
Look oneOf(std::array<Look, 3> looks, PictureId id)
{
    return looks[size_t(id.value + 2) % looks.size()];
}

/// An imported map names pictures that we do not have, so the nearest of ours is told by what the side does.
Look standInForPrimary(const Side& side, bool hasExit)
{
    const bool isOpenwork = side.flags.testFlag(SideFlag::SeeThrough);

    if (hasExit && side.isDoor())
        return Look::Door;
    if (hasExit && isOpenwork && !side.isSecret())
        return Look::Gate;
    return oneOf({Look::Stone, Look::Brick, Look::Moss}, side.primary);
}

Look standInForSecondary(const Side& side, bool hasExit)
{
    const bool moves = side.secondaryAnimation.last > 0;

    if (side.flags.testFlag(SideFlag::SecondaryEndless))
        return Look::Torch;
    if (side.flags.testFlag(SideFlag::TouchFlips))
        return Look::Lever;
    if (moves && hasExit && side.primaryAnimation.last == 0)
        return Look::Door;
    if (moves)
        return Look::Lever;
    return side.action == Action() && side.program.isEmpty() ? Look::Plaque : Look::Button;
}

} // namespace

void TextureStore::useAssets(const QList<Asset>& assets)
{
    if (assets != m_assets)
        *this = TextureStore();
    m_assets = assets;
}

const Texture* TextureStore::sideTexture(const Map& map, Place place)
{
    const Side& side = map.side(place);
    const bool hasExit = map.exitOf(place).has_value();
    if (!side.showsPrimary() && !side.showsSecondary())
        return nullptr;

    SideLook look;
    if (side.showsPrimary()) {
        look.primary = sourceOf(pictureName(map, domain::wallPicture, side.primary), standInForPrimary(side, hasExit));
        look.opened = side.isDoor() ? side.primaryAnimation.progress() : 0;

        // What does not move and lets the party through is an arch.
        if (look.primary == Source(Look::Gate) && !side.isDoor() && !side.flags.testFlag(SideFlag::BlocksParty))
            look.opened = 1;
    }

    if (side.showsSecondary()) {
        look.secondary =
            sourceOf(pictureName(map, domain::wallPicture, side.secondary), standInForSecondary(side, hasExit));
        look.pulled = side.flags.testFlag(SideFlag::SecondaryEndless) ? 0 : side.secondaryAnimation.progress();
        look.secondaryAt = {side.secondaryX, wallSize.height() - side.secondaryY};
    }

    if (const Niche* niche = side.hasNiche ? nicheAt(map, place) : nullptr)
        look.niche = {niche->centreX - niche->width / 2, wallSize.height() - niche->bottom - niche->height,
                      niche->width, niche->height};

    auto found = m_sides.find(look);
    if (found == m_sides.end())
        found = m_sides.emplace(look, paintSide(look)).first;
    return &found->second;
}

const Texture& TextureStore::floorTexture(const Map& map, const Sector& sector)
{
    return ground(pictureName(map, domain::floorPicture, sector.floor), sector.type);
}

const Texture& TextureStore::ceilingTexture(const Map& map, const Sector& sector)
{
    return ground(pictureName(map, domain::ceilingPicture, sector.ceiling), SectorType::Normal);
}

void TextureStore::trim()
{
    constexpr size_t mostSides = 48;

    if (m_sides.size() > mostSides)
        m_sides.clear();
}

TextureStore::Source TextureStore::sourceOf(const QString& name, Look standIn)
{
    if (const auto look = lookNamed(name))
        return *look;
    return picture(name.toStdString()).isNull() ? Source(standIn) : Source(name.toStdString());
}

const QImage& TextureStore::picture(const Source& source)
{
    const auto [entry, isNew] = m_pictures.try_emplace(source);
    if (!isNew)
        return entry->second;

    if (const Look* look = std::get_if<Look>(&source))
        entry->second = wallSurface(*look);
    else if (const auto asset = std::ranges::find(std::as_const(m_assets),
                                                  QString::fromStdString(std::get<std::string>(source)), &Asset::name);
             asset != m_assets.cend())
        entry->second = pictureOf(*asset, wallSize);
    return entry->second;
}

QImage TextureStore::paintSide(const SideLook& look)
{
    QImage image(wallSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const auto paintLook = [&](Look layer, double progress, QPointF centre) {
        if (isOrnamentLook(layer)) {
            paintOrnament(painter, layer, centre, progress);
            return;
        }
        painter.drawImage(0, 0, picture(isDoorLook(layer) ? Look::Stone : layer));
        if (isDoorLook(layer))
            paintDoorway(painter, layer, progress);
    };

    // A door of the author's slides up as a whole.
    if (look.primary && std::holds_alternative<Look>(*look.primary))
        paintLook(std::get<Look>(*look.primary), look.opened, image.rect().center());
    else if (look.primary)
        painter.drawImage(QRectF(image.rect()).translated(0, -0.9 * look.opened * image.height()),
                          picture(*look.primary));

    if (const QRect niche(look.niche[0], look.niche[1], look.niche[2], look.niche[3]); niche.isValid())
        paintNiche(painter, niche);

    const QPoint centre(look.secondaryAt[0], look.secondaryAt[1]);
    if (look.secondary && std::holds_alternative<Look>(*look.secondary))
        paintLook(std::get<Look>(*look.secondary), look.pulled, centre);
    else if (look.secondary)
        painter.drawImage(centre - picture(*look.secondary).rect().center(), picture(*look.secondary));
    return image;
}

const Texture& TextureStore::ground(const QString& name, SectorType type)
{
    const std::pair key(sourceOf(name, Look::Flagstones), type);

    auto found = m_grounds.find(key);
    if (found == m_grounds.end()) {
        const Look* look = std::get_if<Look>(&key.first);
        found =
            m_grounds.emplace(key, look ? groundSurface(*look, type) : groundSurface(picture(key.first), type)).first;
    }
    return found->second;
}

} // namespace kostka::dungeon
