#include "editors/combat/phones/server/PhonePictures.h"

#include "editors/combat/map/render/PlayersGround.h"
#include "editors/combat/map/render/PortraitImage.h"
#include "libgame/core/files/Files.h"

#include <QBuffer>
#include <QtConcurrentRun>
#include <algorithm>

namespace kostka::combat {
namespace {

QByteArray fileOfImage(const QImage& image, const char* format)
{
    constexpr int quality = 80;
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

PhonePictures::PhonePictures(QObject* parent)
    : QObject(parent)
{
    connect(&m_painting, &QFutureWatcherBase::finished, this, &PhonePictures::takePainting);
}

void PhonePictures::show(const PlayerView& view)
{
    m_view = view;
    if (!view.map || view.map->size.isEmpty()) {
        m_view.map.reset();
        m_view.tokens.clear();
        m_ground = {};
    }
    serve();
}

void PhonePictures::takePainting()
{
    m_isPainting = false;
    const PaintedGround ground = m_painting.result();
    if (ground.map == m_view.map)
        m_ground = ground;
    else if (m_view.map)
        m_ground.image = ground.image;
    serve();
    emit painted();
}

void PhonePictures::serve()
{
    if (m_ground.map != m_view.map && !std::exchange(m_isPainting, true))
        m_painting.setFuture(QtConcurrent::run(paint, *m_view.map));

    // When more of the map becomes known its corner may move, and then the tokens wait for the new ground.
    if (!m_view.map)
        m_served = {};
    else if (m_ground.map && m_ground.map->size == m_view.map->size)
        m_served = {m_view.map->size, m_ground.path, m_view.tokens};

    const QHash<QString, ServedPortrait> earlier = std::exchange(m_portraits, {});
    const auto offer = [&](const auto& owner) {
        const QString path = pathOf(owner.portrait, owner.side);
        m_portraits.insert(path, earlier.value(path, {owner.portrait, owner.side}));
    };
    std::ranges::for_each(std::as_const(m_view.rows), offer);
    std::ranges::for_each(std::as_const(m_served.tokens), offer);
}

PhonePictures::PaintedGround PhonePictures::paint(const PlayersMap& map)
{
    constexpr int mostPixelsAcross = 1600;
    constexpr int mostPixelsPerSquare = 80;
    const int pixelsPerSquare =
        std::min(mostPixelsPerSquare, mostPixelsAcross / std::max(map.size.width(), map.size.height()));

    const MapImage image = map.picture ? MapImage::decode(*map.picture).value_or(MapImage()) : MapImage();
    const QByteArray file = fileOfImage(groundForPlayers(map, image, pixelsPerSquare), "JPEG");
    return {map, image, "ground/" + digestOf(file).toHex().left(16), {200, "image/jpeg", file, true}};
}

QString PhonePictures::pathOf(const Portrait& portrait, CombatSide side)
{
    const QString emblem = portrait.picture.isEmpty() ? portrait.emblem : QString::number(qHash(portrait.picture), 16);
    return QString("portrait/%1/%2").arg(side == CombatSide::Enemy ? "enemy" : "party", emblem);
}

HttpResponse PhonePictures::fetch(const QString& path)
{
    if (!m_ground.path.isEmpty() && path == m_ground.path)
        return m_ground.file;
    const auto found = m_portraits.find(path);
    if (found == m_portraits.end())
        return {404};

    constexpr int pixels = 128;
    if (found->file.isEmpty())
        found->file = fileOfImage(portraitImage(found->portrait, pixels, found->side != CombatSide::Enemy), "PNG");
    return {200, "image/png", found->file, true};
}

} // namespace kostka::combat
