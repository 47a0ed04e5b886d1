#include "editors/dungeon/forms/choices/Thumbnails.h"

#include "editors/common/BackgroundTask.h"
#include "editors/dungeon/render/AssetPicture.h"
#include "editors/dungeon/render/FirstPerson.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "editors/dungeon/render/scene/Surfaces.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/media/Looks.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>

namespace kostka::dungeon {
namespace {

constexpr QSize thumbnailPixels(96, 96);
constexpr QSize viewForThumbnail(400, 280);

using PaintThumbnail = std::function<QImage(TextureStore&)>;

QPixmap clearPixmap(QSize size)
{
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

/// Paints thumbnails one after another, and puts them into Qt's cache of pixmaps.
class ThumbnailQueue : public QObject
{
public:
    using QObject::QObject;

    static ThumbnailQueue& instance()
    {
        static QPointer<ThumbnailQueue> queue;
        if (!queue)
            queue = new ThumbnailQueue(qApp);
        return *queue;
    }

    void request(const QString& key, const PaintThumbnail& paint)
    {
        if (m_pending.contains(key))
            return;
        m_pending << key;

        // The textures are large, so they are kept only while thumbnails wait.
        const auto textures = m_textures.expired() ? std::make_shared<TextureStore>() : m_textures.lock();
        m_textures = textures;
        m_task.enqueue([paint, textures](
                           const std::stop_token& stop) { return stop.stop_requested() ? QImage() : paint(*textures); },
                       [this, key](const QImage& image) {
                           QPixmapCache::insert(key, image.isNull() ? clearPixmap({1, 1}) : QPixmap::fromImage(image));
                           m_pending.remove(key);
                           repaintLists();
                       });
    }

private:
    /// An icon does not know who shows it.
    static void repaintLists()
    {
        for (QWidget* widget : QApplication::allWidgets()) {
            if (const auto* list = qobject_cast<QAbstractItemView*>(widget))
                list->viewport()->update();
            else if (qobject_cast<QComboBox*>(widget))
                widget->update();
        }
    }

    QSet<QString> m_pending;
    std::weak_ptr<TextureStore> m_textures;
    BackgroundTask m_task;
};

class ThumbnailEngine : public QIconEngine
{
public:
    /// Two with the same name and bytes paint the same.
    ThumbnailEngine(QString name, QByteArray bytes, PaintThumbnail paint)
        : m_name(std::move(name))
        , m_bytes(std::move(bytes))
        , m_paint(std::move(paint))
    {}

    QIconEngine* clone() const override { return new ThumbnailEngine(m_name, m_bytes, m_paint); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (m_key.isEmpty())
            m_key = QString("thumbnail %1 %2").arg(qHash(m_bytes)).arg(m_name);

        QPixmap shown = clearPixmap(size);
        if (QPixmap whole; QPixmapCache::find(m_key, &whole)) {
            const QPixmap scaled = whole.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            QPainter painter(&shown);
            painter.setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
            painter.drawPixmap((size.width() - scaled.width()) / 2, (size.height() - scaled.height()) / 2, scaled);
        } else {
            ThumbnailQueue::instance().request(m_key, m_paint);
        }
        return shown;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_name;
    QByteArray m_bytes;
    PaintThumbnail m_paint;
    QString m_key;
};

/// The smallest square of the image that holds `part`, as far as one fits.
QImage squareAround(const QImage& image, QRect part)
{
    const int side = std::min({std::max(part.width(), part.height()), image.width(), image.height()});
    const QPoint corner(std::clamp(part.center().x() - side / 2, 0, image.width() - side),
                        std::clamp(part.center().y() - side / 2, 0, image.height() - side));
    return image.copy({corner, QSize(side, side)})
        .scaled(thumbnailPixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QRect boundsOfDifference(const QImage& one, const QImage& other)
{
    constexpr int faintest = 40;
    QRect bounds;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            if (std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > faintest)
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds.isEmpty() ? one.rect() : bounds + (QMargins() + 10);
}

QImage viewFromStart(const Map& map, TextureStore& textures)
{
    Scene scene = authoredScene({}, map, map.start);
    scene.light = 2;
    return renderFirstPerson(scene, viewForThumbnail, textures);
}

/// A door, an ornament or furniture, cut from the view of a wall that bears it.
QImage paintFittingThumbnail(Look look, TextureStore& textures)
{
    Map map = blankAdventure().maps.first();
    const QImage bare = viewFromStart(map, textures);

    const PictureId picture = wallPicture(map, look);
    Side& side = map.edit(map.start);
    (isDoorLook(look) ? side.primary : side.secondary) = picture;
    side.flags |= SideFlag::SecondaryVisible;

    const QImage fitted = viewFromStart(map, textures);
    return squareAround(fitted, boundsOfDifference(bare, fitted));
}

QImage paintBackdropThumbnail(const QString& name, TextureStore& textures)
{
    Map map = blankAdventure().maps.first();
    map.backdrops.fill(name);
    Sector& sector = map.edit(map.start.sector);
    sector.ceiling = PictureId();
    sector.sides.fill(Side::passage());

    const QImage view = viewFromStart(map, textures);
    return squareAround(view, {view.width() / 3, 0, 1, view.height() / 2});
}

QImage paintLookThumbnail(Look look, Domain pictures, TextureStore& textures)
{
    if (isDoorLook(look) || isOrnamentLook(look) || isFurnitureLook(look))
        return paintFittingThumbnail(look, textures);

    const QImage surface = pictures == domain::wallPicture ? wallSurface(look) : groundSurface(look);
    return squareAround(surface, surface.rect());
}

QIcon assetThumbnail(const Adventure& adventure, const QString& name)
{
    const Asset* asset = adventure.asset(name);
    if (!asset || asset->kind != AssetKind::Picture)
        return {};
    return QIcon(new ThumbnailEngine("file", asset->bytes, [picture = *asset](TextureStore& /*textures*/) {
        return pictureOf(picture, thumbnailPixels);
    }));
}

} // namespace

QIcon figureThumbnail(const Adventure& adventure, const QString& name)
{
    if (QIcon own = assetThumbnail(adventure, name); !own.isNull() || !ownFigureNamed(name))
        return own;
    return QIcon(new ThumbnailEngine(
        "figure " + name, {}, [name](TextureStore& /*textures*/) { return figurePicture({}, name, thumbnailPixels); }));
}

QIcon lookThumbnail(const Adventure& adventure, Domain pictures, const QString& name)
{
    if (pictures == domain::backdrop && !adventure.asset(name))
        return QIcon(new ThumbnailEngine("backdrop " + name, {}, std::bind_front(paintBackdropThumbnail, name)));

    const auto look = lookNamed(name);
    if (!look)
        return assetThumbnail(adventure, name);
    return QIcon(new ThumbnailEngine((pictures == domain::wallPicture ? "wall " : "ground ") + name, {},
                                     std::bind_front(paintLookThumbnail, *look, pictures)));
}

} // namespace kostka::dungeon
