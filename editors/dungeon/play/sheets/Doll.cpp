#include "editors/dungeon/play/sheets/Doll.h"

#include "editors/common/Art.h"
#include "editors/common/Colours.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/ItemCard.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace kostka::dungeon {
namespace {

constexpr QSize dollSize(120, 232);
constexpr int dollRows = 6;

struct DollCell
{
    BodyPlace place;
    int column;
    int row;
    const char* ghost; ///< the figure that an empty cell shows faintly
    QRect worn;        ///< where the item is drawn on the figure
};

/// In the order in which the figure is dressed, from the back to the front.
constexpr std::array dollCells{
    DollCell{BodyPlace::Back, 1, 5, "sack", {6, 28, 46, 46}},
    DollCell{BodyPlace::Quiver, 1, 2, "arrows", {68, 18, 50, 50}},
    DollCell{BodyPlace::Robe, 1, 1, "robe", {-12, 38, 144, 144}},
    DollCell{BodyPlace::Legs, 0, 2, "leggings", {10, 104, 100, 100}},
    DollCell{BodyPlace::Feet, 0, 5, "boots", {31, 168, 60, 60}},
    DollCell{BodyPlace::Body, 0, 1, "armour", {17, 42, 86, 86}},
    DollCell{BodyPlace::Neck, 1, 0, "amulet", {45, 48, 30, 30}},
    DollCell{BodyPlace::Head, 0, 0, "helmet", {35, -11, 50, 50}},
    DollCell{BodyPlace::FirstRing, 0, 4, "ring", {12, 125, 12, 12}},
    DollCell{BodyPlace::SecondRing, 1, 4, "ring", {96, 125, 12, 12}},
    DollCell{BodyPlace::OtherHand, 1, 3, "shield", {70, 90, 58, 58}},
    DollCell{BodyPlace::WeaponHand, 0, 3, "sword", {-17, 64, 72, 72}},
};

const DollCell& dollCellOf(BodyPlace place)
{
    return *std::ranges::find(dollCells, place, &DollCell::place);
}

QPoint stepOfKey(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

} // namespace

Doll::Doll(LiveGame& game)
    : m_game(game)
    , m_pictures(game)
{
    setObjectName("doll");
    makeSpokenBoard(this, translate("Dungeon", "Equipment"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    applySkinToPopups(*this);
}

void Doll::refresh()
{
    m_outfit = outfitOf(m_game.world().adventure, m_game.world().hero(m_game.hero()));
    setCurrent(m_current);
}

QRect Doll::cellOf(BodyPlace place) const
{
    const DollCell& cell = dollCellOf(place);
    const int side = std::min(height() / dollRows - 4, width() / 5);
    return {cell.column * (width() - side), cell.row * (height() - side) / (dollRows - 1), side, side};
}

/// What is worn can be taken by its cell, or where it is seen on the figure.
std::optional<BodyPlace> Doll::placeAt(QPoint point) const
{
    std::optional<BodyPlace> worn;
    for (const DollCell& cell : dollCells) {
        if (cellOf(cell.place).contains(point))
            return cell.place;
        if (itemIn(cell.place) && onFigure(cell.worn).contains(point))
            worn = cell.place;
    }
    return worn;
}

std::optional<ItemId> Doll::itemIn(std::optional<BodyPlace> place) const
{
    const auto found = place ? m_outfit.find(*place) : m_outfit.end();
    return found == m_outfit.end() ? std::nullopt : std::optional(found->second);
}

void Doll::markPlacesFor(std::optional<ItemId> item)
{
    m_marked = item ? bodyPlacesFor(m_game.world().adventure, *item) : QList<BodyPlace>();
    update();
}

bool Doll::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const auto place = placeAt(help->pos());
    if (const auto item = itemIn(place))
        QToolTip::showText(help->globalPos(), tipOfWornItem(m_game.world(), *item), this);
    else
        QToolTip::showText(help->globalPos(), place ? titleOf(*place).toString() : QString(), this);
    return true;
}

void Doll::contextMenuEvent(QContextMenuEvent* event)
{
    if (const auto item = event->reason() == QContextMenuEvent::Mouse ? itemIn(placeAt(event->pos())) : currentItemId())
        emit menuWanted(*item, event->globalPos());
}

void Doll::focusInEvent(QFocusEvent* /*event*/)
{
    setCurrent(m_current);
}

void Doll::keyPressEvent(QKeyEvent* event)
{
    const auto item = currentItemId();
    const DollCell& from = dollCellOf(m_current);
    const QPoint to = QPoint(from.column, from.row) + stepOfKey(event->key());

    if (item && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit chosen(*item);
    } else if (item && event->key() == Qt::Key_Space) {
        emit menuWanted(*item, mapToGlobal(cellOf(m_current).center()));
    } else if (stepOfKey(event->key()).isNull()) {
        event->ignore();
    } else {
        for (const DollCell& cell : dollCells) {
            if (QPoint(cell.column, cell.row) == to)
                setCurrent(cell.place);
        }
    }
}

void Doll::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto item = itemIn(placeAt(event->pos())); item && event->button() == Qt::LeftButton)
        emit chosen(*item);
}

void Doll::mouseMoveEvent(QMouseEvent* event)
{
    if (!(event->buttons() & Qt::LeftButton) || !m_pressedAt ||
        (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;

    if (const auto item = itemIn(placeAt(*std::exchange(m_pressedAt, {}))))
        emit pulled(*item);
}

void Doll::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    setCurrent(placeAt(event->pos()).value_or(m_current));
}

void Doll::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    QRadialGradient glow(0.5, 0.5, 0.5);
    glow.setCoordinateMode(QGradient::ObjectMode);
    glow.setColorAt(0, faded(skin::gold, 0.3));
    glow.setColorAt(1, faded(skin::gold, 0));
    painter.fillRect(rect(), glow);

    paintFigure(painter);
    for (const DollCell& cell : dollCells)
        paintCell(painter, cell.place);
}

void Doll::setCurrent(BodyPlace place)
{
    m_current = place;
    const auto item = currentItemId();
    setSpokenState(this, Text::verbatim("%1: %2")
                             .arg(titleOf(place))
                             .arg(item ? nameOf(m_game.world(), *item) : translate("DungeonTab", "nothing")));
    update();

    if (hasFocus())
        emit pointed(item);
}

QRect Doll::figureRect() const
{
    const QRect room = rect() - QMargins(cellOf(BodyPlace::Head).width() + 8, height() / 12, 0, 0) -
                       QMargins(0, 0, cellOf(BodyPlace::Head).width() + 8, 0);
    QRect figure({}, dollSize.scaled(room.size(), Qt::KeepAspectRatio));
    figure.moveCenter(room.center());
    return figure;
}

QRect Doll::onFigure(const QRect& part) const
{
    const QRect figure = figureRect();
    const double scale = double(figure.width()) / dollSize.width();
    return {figure.topLeft() + part.topLeft() * scale, part.size() * scale};
}

void Doll::paintFigure(QPainter& painter)
{
    const auto paintBody = [&] {
        const QRect figure = figureRect();
        painter.drawPixmap(figure, svgPicture(":/dungeon/screen/figure.svg", figure.width(), devicePixelRatioF()));

        // The face is the middle of the portrait.
        QPainterPath face;
        face.addEllipse(onFigure({42, 4, 36, 44}));
        painter.save();
        painter.setClipPath(face);
        m_pictures.paint(painter, onFigure({22, -9, 76, 76}), m_game.world().hero(m_game.hero()).portrait);
        painter.restore();
        painter.strokePath(face, QPen(skin::well, 2));
    };

    for (const DollCell& cell : dollCells) {
        if (cell.place == BodyPlace::Robe)
            paintBody();

        const auto item = itemIn(cell.place);
        if (!item || (cell.place == BodyPlace::OtherHand && item == itemIn(BodyPlace::WeaponHand)))
            continue;

        // Weapons are drawn on the slant, and are held upright.
        const QRect worn = onFigure(cell.worn);
        painter.save();
        painter.translate(worn.center());
        painter.rotate(cell.place == BodyPlace::WeaponHand ? -45 : 0);
        m_pictures.paint(painter, worn.translated(-worn.center()), *item);
        painter.restore();
    }
}

void Doll::paintCell(QPainter& painter, BodyPlace place)
{
    const QRect cell = cellOf(place);
    const QRect inner = cell - (QMargins() + 4);
    const auto item = itemIn(place);

    paintWell(painter, cell, hasFocus() && place == m_current);
    if (m_marked.contains(place)) {
        painter.setPen(QPen(skin::good, 2, Qt::DashLine));
        painter.setBrush(faded(skin::good, 0.12));
        painter.drawRoundedRect(cell - (QMargins() + 1), 4, 4);
    }

    if (item) {
        m_pictures.paint(painter, inner, *item);
    } else {
        painter.setOpacity(0.16);
        m_pictures.paint(painter, inner - (QMargins() + 3), QString(dollCellOf(place).ghost));
        painter.setOpacity(1);
    }
}

} // namespace kostka::dungeon
