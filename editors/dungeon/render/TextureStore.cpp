#include "editors/dungeon/render/TextureStore.h"

#include "editors/dungeon/render/AssetPicture.h"
#include "editors/dungeon/render/outdoors/SkyPictures.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "editors/dungeon/render/scene/Modelling.h"

#include <QPainter>

namespace kostka::dungeon {

void TextureStore::useAssets(const QList<Asset>& assets)
{
    if (assets != m_library.assets)
        forgetNamed();
    m_library.assets = assets;
}

template <class Paint>
const Texture& TextureStore::kept(TextureGroup shelf, int number, int frame, const Paint& paint)
{
    const std::scoped_lock lock(m_mutex);
    const std::tuple key(shelf, number, frame);
    auto found = m_own.find(key);
    if (found == m_own.end()) {
        const auto edges = shelf < TextureGroup::Fittings ? Texture::Edges::Repeat : Texture::Edges::Stop;
        found = m_own.try_emplace(key, paint(), edges).first;
    }
    return found->second;
}

const Texture& TextureStore::wall(Look look)
{
    return kept(TextureGroup::Walls, int(look), 0, [&] { return wallSurface(look); });
}

const Texture& TextureStore::ground(Look look)
{
    return kept(TextureGroup::Grounds, int(look), 0, [&] { return groundSurface(look); });
}

const Texture& TextureStore::feature(FloorSurface feature)
{
    return kept(TextureGroup::Features, int(feature), 0, [&] { return featureSurface(feature); });
}

const Texture& TextureStore::fitting(Fitting fitting, int frame)
{
    return kept(TextureGroup::Fittings, int(fitting), frame, [&] { return fittingPicture(fitting, frame); });
}

const Texture& TextureStore::material(Material material)
{
    return kept(TextureGroup::Materials, int(material), 0, [&] { return materialPicture(material); });
}

const Texture& TextureStore::plant(Plant plant)
{
    return kept(TextureGroup::Plants, int(plant), 0, [&] { return plantPicture(plant); });
}

const Texture& TextureStore::sky(Sky sky, Direction direction)
{
    return kept(TextureGroup::Skies, int(sky), int(direction), [&] { return skyPicture(sky, direction); });
}

const Texture& TextureStore::backdrop(Backdrop backdrop, Sky sky, Direction direction)
{
    return kept(TextureGroup::Backdrops, int(sky), 4 * int(backdrop) + int(direction),
                [&] { return backdropPicture(backdrop, sky, direction); });
}

const Texture& TextureStore::path(int verges)
{
    return kept(TextureGroup::Paths, verges, 0,
                [&] { return pathBetween(ground(Look::Path).picture(), ground(Look::Grass).picture(), verges); });
}

const Texture& TextureStore::shadow()
{
    return kept(TextureGroup::Shadow, 0, 0, [] {
        QRadialGradient disc(32, 32, 31);
        disc.setColorAt(0.4, QColor(0, 0, 0, 130));
        disc.setColorAt(1, Qt::transparent);

        QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(image.rect(), disc);
        return image;
    });
}

const Texture& TextureStore::blank()
{
    return kept(TextureGroup::Blank, 0, 0, [] {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::white);
        return image;
    });
}

const Texture* TextureStore::asset(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_assets.try_emplace(name);
    if (const Asset* found = isNew ? m_library.asset(name) : nullptr) {
        if (const QImage picture = pictureOf(*found, wallSize); !picture.isNull()) {
            entry->second.emplace(picture, Texture::Edges::Stop);
            ++m_namedCount;
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

const Texture* TextureStore::figure(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_figures.try_emplace(name);
    if (isNew) {
        const OwnFigure* own = ownFigureNamed(name);
        const int side = own && own->group != FigureGroup::Monster ? 256 : 440;

        if (const QImage picture = figurePicture(m_library, name, {side, side}); !picture.isNull()) {
            const bool isDrawing = own && !m_library.asset(name) &&
                                   (own->group == FigureGroup::Monster || own->group == FigureGroup::Item);
            entry->second.emplace(isDrawing ? modelled(picture) : picture, Texture::Edges::Stop);
            ++m_namedCount;
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

void TextureStore::trim()
{
    if (m_namedCount > mostNamed)
        forgetNamed();
}

void TextureStore::forgetNamed()
{
    m_assets.clear();
    m_figures.clear();
    m_namedCount = 0;
}

} // namespace kostka::dungeon
