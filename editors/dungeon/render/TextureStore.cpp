#include "editors/dungeon/render/TextureStore.h"

#include "editors/dungeon/render/Fittings.h"
#include "editors/dungeon/render/Surfaces.h"

#include <QPainter>

namespace kostka::dungeon {

const Texture* TextureStore::sideTexture(const Map& map, const Side& side)
{
    if (!side.showsPrimary() && !side.showsSecondary())
        return nullptr;

    // A picture that is not one of ours gets the nearest of ours in its place.
    const auto lookOf = [&](PictureId id, Look fallback) {
        return lookNamed(pictureName(map, domain::wallPicture, id)).value_or(fallback);
    };

    SideLook look;
    if (side.showsPrimary()) {
        look.primary = lookOf(side.primary, side.isDoor() ? Look::Door : Look::Stone);
        look.opened = side.primaryAnimation.progress();
    }
    if (side.showsSecondary()) {
        look.secondary = lookOf(side.secondary, Look::Plaque);
        look.pulled = side.secondaryAnimation.progress();
        look.secondaryX = side.secondaryX;
        look.secondaryY = side.secondaryY;
    }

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

QImage TextureStore::paintSide(const SideLook& look)
{
    QImage image(wallSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    const auto paintLayer = [&](Look layer, double progress, QPointF centre) {
        if (isOrnamentLook(layer)) {
            paintOrnament(painter, layer, centre, progress);
            return;
        }
        painter.drawImage(0, 0, wall(isDoorLook(layer) ? Look::Stone : layer));
        if (isDoorLook(layer))
            paintDoorway(painter, layer, progress);
    };

    if (look.primary)
        paintLayer(*look.primary, look.opened, image.rect().center());
    if (look.secondary)
        paintLayer(*look.secondary, look.pulled, QPoint(look.secondaryX, wallSize.height() - look.secondaryY));
    return image;
}

const QImage& TextureStore::wall(Look look)
{
    QImage& image = m_walls[look];
    if (image.isNull())
        image = wallSurface(look);
    return image;
}

const Texture& TextureStore::ground(const QString& name, SectorType type)
{
    const std::pair key(lookNamed(name).value_or(Look::Flagstones), type);

    auto found = m_grounds.find(key);
    if (found == m_grounds.end())
        found = m_grounds.emplace(key, groundSurface(key.first, type)).first;
    return found->second;
}

} // namespace kostka::dungeon
