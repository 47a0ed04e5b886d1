#include "editors/dungeon/play/frame/Pictures.h"

#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "libgame/dungeon/media/Figures.h"

#include <QPainter>

namespace kostka::dungeon {

PictureCache::PictureCache(const LiveGame& game)
    : m_game(game)
{
    connect(&game, &LiveGame::replaced, this, [this] { m_images.clear(); });
}

void PictureCache::paint(QPainter& painter, const QRect& rect, const QString& name)
{
    // Each size of a window that is being resized would otherwise leave its pictures here.
    constexpr size_t mostImages = 256;
    if (m_images.size() > mostImages)
        m_images.clear();

    const double ratio = painter.device()->devicePixelRatioF();
    const QSize pixels = rect.size() * ratio;
    const auto [entry, isNew] = m_images.try_emplace({name, pixels.width(), pixels.height()});
    if (isNew)
        entry->second = figurePicture(m_game.world().adventure, name, pixels);

    QRect place({}, entry->second.size() / ratio);
    place.moveCenter(rect.center());
    painter.drawImage(place, entry->second);
}

void PictureCache::paint(QPainter& painter, const QRect& rect, ItemId item)
{
    const Adventure& adventure = m_game.world().adventure;
    if (const ItemKind* kind = adventure.itemKind(item))
        paint(painter, rect, pictureFor(adventure, *kind));
}

void PictureCache::paintPortrait(QPainter& painter, const QRect& rect, const QString& name)
{
    constexpr double leastTallHeight = 0.7;

    const QRect inner = rect - (QMargins() + 2);
    const OwnFigure* figure = m_game.world().adventure.asset(name) ? nullptr : ownFigureNamed(name);
    const int excess = figure && figure->height >= leastTallHeight ? inner.width() * 2 / 5 : 0;

    painter.save();
    QRadialGradient glow(inner.center(), inner.width() * 0.7);
    glow.setColorAt(0, skin::brass.darker(130));
    glow.setColorAt(1, skin::well);
    painter.fillRect(inner, glow);

    painter.setClipRect(inner, Qt::IntersectClip);
    paint(painter, inner.adjusted(-excess, 0, excess, 2 * excess), name);
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(skin::brass, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect - (QMargins() + 1), 3, 3);
    painter.restore();
}

PictureBox::PictureBox(const LiveGame& game)
    : m_pictures(game)
{}

void PictureBox::showPicture(const QString& name)
{
    m_name = name;
    update();
}

void PictureBox::paintEvent(QPaintEvent* /*event*/)
{
    if (m_name.isEmpty())
        return;

    QRect frame({}, QSize(1, 1).scaled(size(), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());

    QPainter painter(this);
    m_pictures.paintPortrait(painter, frame, m_name);
}

} // namespace kostka::dungeon
