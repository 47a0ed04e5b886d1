#include "editors/combat/map/MapScene.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Labels.h"

#include <QPainter>

#include <algorithm>

namespace kostka::combat {
namespace {

constexpr FogColours mastersFog{QColor(0x34, 0x54, 0x9c, 105), QColor(0x10, 0x14, 0x1e, 138),
                                QColor(0x2e, 0x34, 0x44, 172)};
constexpr QColor pickedCyan(0x2b, 0xd0, 0xf0);

QSizeF sizeOfPlate(const QPainter& painter, const QString& text)
{
    return QSizeF(painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height() + 2);
}

void paintPlate(QPainter& painter, const QRectF& plate, const QString& text, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

/// A file that shows part of a larger map still has all the walls and doors of that.
QRect pixelsWithRim(const MapViewport& view, QSize size)
{
    constexpr double rim = 0.2;
    return view.wholePixelsOf(QRectF({}, size).adjusted(-rim, -rim, rim, rim));
}

QPolygonF pixelsOfPath(const MapViewport& view, const QList<QPointF>& places)
{
    QPolygonF pixels;
    for (const QPointF place : places)
        pixels << view.pixelOf(place);
    return pixels;
}

void paintPreviewShapes(QPainter& painter, const MapViewport& view, const MapPreview& preview)
{
    for (const QPoint square : preview.squares)
        painter.fillRect(view.wholePixelsOf(QRect(square, square)), faded(preview.colour, 0.3));

    painter.setPen(QPen(preview.colour, 2));
    painter.setBrush(faded(preview.colour, 0.16));
    painter.drawPolygon(pixelsOfPath(view, preview.outline));

    const QPolygonF path = pixelsOfPath(view, preview.path);
    painter.setPen(QPen(preview.colour, std::max(2.0, preview.pathWidth * view.scale), Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    if (path.size() == 1)
        painter.drawPoint(path.first());
    else
        painter.drawPolyline(path);
}

/// Above its place, and inside the view.
void paintPreviewLabel(QPainter& painter, const MapViewport& view, QSize pixels, const MapPreview& preview)
{
    if (preview.label.isEmpty())
        return;
    painter.setFont(scaledFont(painter.font(), 1.1, true));
    QRectF plate({}, sizeOfPlate(painter, preview.label));
    const QPointF anchor = view.pixelOf(preview.labelPlace);
    plate.moveLeft(std::max(2.0, std::min(anchor.x() - plate.width() / 2, pixels.width() - plate.width() - 2)));
    plate.moveTop(std::max(2.0, std::min(anchor.y() - plate.height() - 6, pixels.height() - plate.height() - 2)));
    paintPlate(painter, plate, preview.label, QColor(0x14, 0x18, 0x1e, 230));
}

void paintFogLegend(QPainter& painter, QSize pixels, FogMode mode)
{
    QList<std::pair<Text, QColor>> entries{{translate("MapPanel", "in sight"), Qt::transparent},
                                           {translate("MapPanel", "seen"), mastersFog.remembered},
                                           {translate("MapPanel", "unseen"), mastersFog.unknown}};
    if (mode != FogMode::Sight)
        entries.removeAt(1);

    const int height = painter.fontMetrics().height();
    QRect entry(0, pixels.height() - height - 2, 0, height + 2);
    for (const auto& [title, veil] : std::as_const(entries)) {
        const QString words = title.toString();
        entry = QRect(entry.right() + 1, entry.top(), painter.fontMetrics().horizontalAdvance(words) + height + 10,
                      entry.height());
        const QRect swatch(entry.left() + 4, entry.top() + 3, height - 4, height - 4);
        painter.fillRect(entry, QColor(0x14, 0x18, 0x1e, 200));
        painter.fillRect(swatch, QColor(0xe8, 0xdf, 0xc8));
        painter.fillRect(swatch, veil);
        if (veil == mastersFog.unknown)
            painter.fillRect(swatch, QBrush(mastersFog.stripes, Qt::BDiagPattern));
        painter.setPen(Qt::white);
        painter.drawText(entry.adjusted(height + 4, 0, 0, 0), Qt::AlignVCenter, words);
    }
}

/// In two colours, so that it shows on any ground.
void paintRing(QPainter& painter, const QRectF& box, double radius, const QColor& colour)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0x10, 0x14, 0x1e), 4));
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(QPen(colour, 2.2));
    painter.drawRoundedRect(box, radius, radius);
}

} // namespace

void MapScene::showFight(const Encounter& fight)
{
    if (const MapGround ground = MapGround::of(*fight.map); std::exchange(m_ground, ground) != ground)
        m_groundKey.reset();
    m_map = *fight.map;
    m_known = m_map.known();
    m_inSight = m_map.inSight();

    m_ids = fight.order();
    QList<TokenLook> looks;
    for (const CombatantId id : std::as_const(m_ids))
        looks << TokenLook::of(fight, id);
    m_tokens.setLooks(looks);
}

void MapScene::setImage(const MapImage& image)
{
    m_image = image;
    m_groundKey.reset();
}

std::optional<CombatantId> MapScene::tokenAt(QPointF place) const
{
    const QList<qsizetype>& stacking = m_tokens.stacking();
    const auto top = std::find_if(stacking.rbegin(), stacking.rend(),
                                  [&](qsizetype i) { return m_tokens.looks()[i].squares.contains(squareAt(place)); });
    return top == stacking.rend() ? std::nullopt : std::optional(m_ids[*top]);
}

void MapScene::paintGround(const GroundKey& key, double pixelRatio)
{
    if (m_groundPicture.size() != key.pixels * pixelRatio)
        m_groundPicture = QPixmap(key.pixels * pixelRatio);
    m_groundPicture.setDevicePixelRatio(pixelRatio);
    m_groundPicture.fill(key.backdrop);

    QPainter painter(&m_groundPicture);
    MapLayers layers(painter, m_ground, key.view, key.pixels);
    layers.paintFloor(key.backdrop.lightnessF() < 0.5F);
    if (m_ground.picture && !m_image.isNull()) {
        const QRectF target = key.view.pixelsOf(*m_ground.picture);
        painter.setClipRect(key.view.wholePixelsOf(m_map.squares()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, m_image.atWidth(target.width() * pixelRatio));
    }
    painter.setClipRect(pixelsWithRim(key.view, m_map.size));
    layers.paintDrawings();
    if (!m_ground.picture || key.showsWalls)
        layers.paintWalls();
}

void MapScene::paint(QPainter& painter, const MapViewport& view, QSize pixels, const QPalette& palette,
                     const MapHighlights& highlights)
{
    const GroundKey key{view, pixels, palette.window().color().darker(120), highlights.showsWalls};
    if (std::exchange(m_groundKey, key) != key)
        paintGround(key, painter.device()->devicePixelRatioF());
    painter.drawPixmap(0, 0, m_groundPicture);

    MapLayers layers(painter, m_ground, view, pixels);
    const bool hasFog = m_map.fog != FogMode::None || !m_map.covered.isEmpty();
    if (hasFog) {
        FogMask inSight = highlights.preview.sight.value_or(m_inSight);
        FogMask known = m_known;
        if (highlights.preview.sight)
            known |= (inSight -= m_map.covered);
        layers.paintFog(known, inSight, mastersFog);
    }
    painter.setClipRect(pixelsWithRim(view, m_map.size));
    layers.paintDoors();
    painter.setClipping(false);

    const QFont font = painter.font();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font, 0.9));
    paintRooms(painter, view, pixels, highlights.room);
    if (highlights.overlay) {
        painter.save();
        painter.translate(view.origin);
        painter.scale(view.scale, view.scale);
        highlights.overlay(painter, view.squaresIn(pixels));
        painter.restore();
    }

    paintPreviewShapes(painter, view, highlights.preview);
    paintTokens(painter, view, pixels, highlights);
    if (highlights.cursor)
        paintRing(painter, view.pixelsOf(*highlights.cursor), 2, Qt::white);
    if (hasFog)
        paintFogLegend(painter, pixels, m_map.fog);
    painter.setFont(font);
    paintPreviewLabel(painter, view, pixels, highlights.preview);
}

void MapScene::paintRooms(QPainter& painter, const MapViewport& view, QSize pixels,
                          std::optional<qsizetype> chosen) const
{
    constexpr double leastScaleOfNumbers = 5;
    constexpr double leastScaleOfNames = 16;
    const QRect visible = view.squaresIn(pixels).adjusted(-3, -1, 3, 1);

    for (const QRect& part : chosen ? m_map.rooms.value(*chosen).floor : QList<QRect>())
        painter.fillRect(view.wholePixelsOf(part), faded(pickedCyan, 0.16));

    for (qsizetype i = 0; i < m_map.rooms.size() && view.scale >= leastScaleOfNumbers; ++i) {
        const MapRoom& room = m_map.rooms[i];
        if (!visible.contains(squareAt(room.label)))
            continue;

        const QString name = view.scale >= leastScaleOfNames || i == chosen ? room.name.simplified() : QString();
        const QString words = painter.fontMetrics().elidedText((room.number + u' ' + name).simplified(), Qt::ElideRight,
                                                               std::max(110, int(5 * view.scale)));
        const QString text = words.isEmpty() ? QString("✎") : words;
        QRectF plate({}, sizeOfPlate(painter, text));
        plate.moveCenter(view.pixelOf(room.label));
        paintPlate(painter, plate, text, i == chosen ? QColor(0x1f, 0x7a, 0x8c) : QColor(0x2b, 0x24, 0x1e, 190));
    }
}

void MapScene::paintTokens(QPainter& painter, const MapViewport& view, QSize pixels, const MapHighlights& highlights)
{
    const MapPreview& preview = highlights.preview;
    const QRect visible = view.squaresIn(pixels).adjusted(-1, -1, 1, 1);
    const auto paintOne = [&](qsizetype i, QPoint shift) {
        const QRect squares = m_tokens.looks()[i].squares.translated(shift);
        if (!visible.intersects(squares))
            return;
        const QRectF box = view.pixelsOf(squares);
        if (preview.covered.contains(m_ids[i]))
            painter.fillRect(box, preview.colour);
        if (highlights.selected.contains(m_ids[i]))
            paintRing(painter, box, box.width() / 6, pickedCyan);
        m_tokens.paint(painter, i, box);
    };

    // A dragged token leaves a faint one where it came from.
    for (const qsizetype i : m_tokens.stacking()) {
        painter.setOpacity(preview.dragged.contains(m_ids[i]) ? 0.35 : 1);
        paintOne(i, {});
    }
    painter.setOpacity(1);
    for (const qsizetype i : m_tokens.stacking()) {
        if (preview.dragged.contains(m_ids[i]))
            paintOne(i, preview.shift);
    }
}

} // namespace kostka::combat
