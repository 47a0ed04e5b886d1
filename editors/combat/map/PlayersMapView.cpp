#include "editors/combat/map/PlayersMapView.h"

#include "editors/combat/map/render/MapViewport.h"
#include "editors/combat/map/render/PlayersGround.h"

#include <QPainter>

#include <algorithm>

namespace kostka::combat {

PlayersMapView::PlayersMapView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("players-map");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void PlayersMapView::showView(const PlayerView& view)
{
    m_view = view;
    catchUp();
}

void PlayersMapView::resizeEvent(QResizeEvent* /*event*/)
{
    catchUp();
}

PlayersMapView::Framing PlayersMapView::wantedFraming() const
{
    if (!m_view.map || m_view.map->size.isEmpty())
        return {};

    const QRect whole({}, m_view.map->size);
    QRect tokens;
    for (const PlayerView::Figure& figure : m_view.tokens) {
        if (figure.health != Health::Down)
            tokens |= figure.squares;
    }
    tokens = tokens.isNull() ? whole : tokens.adjusted(-2, -2, 2, 2) & whole;

    // From 7 to 20 squares on the shorter side, and more only if the tokens need them.
    const QSize room = size() * devicePixelRatioF();
    const int side = std::min(room.width(), room.height());
    const auto fitting = [&](QSize squares) {
        return std::min(room.width() / std::max(1, squares.width()), room.height() / std::max(1, squares.height()));
    };
    const int scale =
        std::max(1, std::min(side / 7, std::max(fitting(whole.size()), std::min(side / 20, fitting(tokens.size())))));

    // It scrolls only when a token nears the edge.
    QRect part({}, QSize(room.width() / scale, room.height() / scale).boundedTo(whole.size()).expandedTo({1, 1}));
    if (m_shown.squares.size() == part.size() && m_shown.squares.contains(tokens) && whole.contains(m_shown.squares))
        return {*m_view.map, m_shown.squares, scale};
    part.moveCenter(tokens.center());
    part.moveTo(std::clamp(part.left(), 0, whole.width() - part.width()),
                std::clamp(part.top(), 0, whole.height() - part.height()));
    return {*m_view.map, part, scale};
}

void PlayersMapView::catchUp()
{
    if (m_painting.isBusy())
        return;

    QList<TokenLook> looks;
    for (const PlayerView::Figure& figure : std::as_const(m_view.tokens))
        looks << TokenLook::of(figure);

    const Framing wanted = wantedFraming();
    if (wanted == m_shown) {
        m_tokens.setLooks(looks);
        update();
        return;
    }

    const auto paint = [wanted](const std::stop_token& /*stop*/) {
        const MapImage image =
            wanted.map.picture ? MapImage::decode(*wanted.map.picture).value_or(MapImage()) : MapImage();
        return std::pair(image, groundForPlayers(wanted.map, image, wanted.pixelsPerSquare, wanted.squares));
    };
    m_painting.start(paint, [this, wanted, looks](const std::pair<MapImage, QImage>& painted) {
        std::tie(m_image, m_ground) = painted;
        m_ground.setDevicePixelRatio(devicePixelRatioF());
        m_shown = wanted;
        m_tokens.setLooks(looks);
        update();
        catchUp();
    });
}

void PlayersMapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), unknownGround);
    if (m_ground.isNull())
        return;

    const QSizeF spare = QSizeF(size()) - m_ground.deviceIndependentSize();
    const QPoint corner = QPointF(spare.width() / 2, spare.height() / 2).toPoint();
    const double scale = m_shown.pixelsPerSquare / m_ground.devicePixelRatio();
    const MapViewport view{corner - QPointF(m_shown.squares.topLeft()) * scale, scale};
    painter.drawImage(corner, m_ground);
    for (const qsizetype i : m_tokens.stacking()) {
        if (const QRect squares = m_tokens.looks()[i].squares; squares.intersects(m_shown.squares))
            m_tokens.paint(painter, i, view.pixelsOf(squares));
    }
}

} // namespace kostka::combat
