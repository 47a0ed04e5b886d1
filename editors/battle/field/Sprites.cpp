#include "editors/battle/field/Sprites.h"

#include "editors/battle/field/GroundPainter.h"
#include "editors/battle/field/Pictures.h"

#include <QPainter>

namespace kostka::battle {
namespace {

constexpr double spriteWidth = 1.2; // in hex widths

} // namespace

bool Sprite::covers(QPointF point) const
{
    const QPoint pixel = ((point - offset) * picture.devicePixelRatio()).toPoint();
    return picture.rect().contains(pixel) && qAlpha(picture.toImage().pixel(pixel)) > 0;
}

Sprites::Sprites(QSize viewSize, double pixelRatio)
    : m_geometry(viewSize)
    , m_pixelRatio(pixelRatio)
{}

bool Sprites::fit(QSize viewSize, double pixelRatio) const
{
    return m_geometry.viewSize() == viewSize && m_pixelRatio == pixelRatio;
}

const QPixmap& Sprites::ground(Ground ground)
{
    if (!m_ground || m_ground->first != ground) {
        QPixmap picture((m_geometry.viewSize() * m_pixelRatio).toSize());
        picture.setDevicePixelRatio(m_pixelRatio);
        QPainter painter(&picture);
        paintGround(painter, m_geometry, ground);
        painter.end();
        m_ground.emplace(ground, picture);
    }
    return m_ground->second;
}

const Sprite& Sprites::unit(const UnitType& type, Faction flag, bool facesLeft)
{
    Sprite& sprite = m_units[{type.picture, type.ownPicture, flag, facesLeft}];
    if (sprite.picture.isNull()) {
        const double width = spriteWidth * m_geometry.hexWidth();
        const QPixmap picture = unitPicture(type, flag, width, m_pixelRatio);
        sprite = {facesLeft ? mirrored(picture) : picture,
                  {-width / 2, groundBelowCentre * m_geometry.hexWidth() - groundInPicture * width}};
    }
    return sprite;
}

const Sprite& Sprites::obstacle(const Obstacle& obstacle)
{
    constexpr double footBelowCentre = 0.45; // in hex heights

    Sprite& sprite = m_obstacles[{obstacle.picture, obstacle.overhang}];
    if (sprite.picture.isNull()) {
        const double width = spriteWidth * m_geometry.hexWidth();
        const double rise = m_geometry.hexHeight() / 2 + obstacle.overhang / 100.0 * m_geometry.rowStep();
        const QSizeF size(width, rise + footBelowCentre * m_geometry.hexHeight());
        sprite = {obstaclePicture(obstacle.picture, width, m_pixelRatio)
                      .scaled((size * m_pixelRatio).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                  {-width / 2, -rise}};
    }
    return sprite;
}

const Sprite& Sprites::hex(const QColor& colour, Fill fill)
{
    constexpr int stripes = 12;

    Sprite& sprite = m_hexes[{colour.rgba(), fill}];
    if (!sprite.picture.isNull())
        return sprite;

    const QPolygonF outline = m_geometry.outlineOf({}, hexInset).translated(-m_geometry.centreOf({}));
    const QRectF box = outline.boundingRect().adjusted(-1, -1, 1, 1);
    sprite = {QPixmap((box.size() * m_pixelRatio).toSize()), box.topLeft()};
    sprite.picture.setDevicePixelRatio(m_pixelRatio);
    sprite.picture.fill(Qt::transparent);

    QPainter painter(&sprite.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    if (fill == Fill::Solid) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(outline);
        return sprite;
    }

    painter.setClipRegion(outline.toPolygon());
    painter.setPen(QPen(colour, box.width() / 56));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double x = box.left() + (box.width() + box.height()) * stripe / stripes;
        painter.drawLine(QLineF(x, box.top(), x - box.height(), box.bottom()));
    }
    return sprite;
}

void Sprites::forgetFigures()
{
    m_units.clear();
    m_obstacles.clear();
}

} // namespace kostka::battle
