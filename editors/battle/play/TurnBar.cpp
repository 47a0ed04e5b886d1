#include "editors/battle/play/TurnBar.h"

#include "editors/battle/field/Pictures.h"

#include <QMouseEvent>
#include <QPainter>

namespace kostka::battle {

TurnBar::TurnBar()
{
    setObjectName("turn-bar");
    setFixedHeight(52);
    setMouseTracking(true);
}

void TurnBar::showBattle(const Battle& battle, std::optional<StackId> marked)
{
    m_battle = battle;
    m_marked = marked;

    QStringList names;
    for (const Tile& tile : tiles()) {
        if (tile.stack) {
            names << Text::verbatim("%1 (%2)")
                         .arg(battle.nameOf(*tile.stack))
                         .arg(battle.scenario().nameOf(battle.position().stack(*tile.stack).side))
                         .toString();
        }
    }
    setAccessibleName(tr("Order of turns"));
    setAccessibleDescription(names.join(", "));
    update();
}

std::vector<TurnBar::Tile> TurnBar::tiles() const
{
    constexpr double gap = 4;
    constexpr double markWidth = 28;

    const Position& position = m_battle.position();
    const double room =
        (width() - markWidth - 2 * gap) / double(std::ranges::count_if(position.stacks, &Stack::isAlive));

    std::vector<Tile> tiles;
    const auto add = [&](double tileWidth, std::optional<StackId> stack) {
        const double left = tiles.empty() ? gap / 2 : tiles.back().box.right() + gap;
        tiles.push_back({{left, gap / 2, tileWidth, height() - gap}, stack});
    };

    if (m_battle.outcome())
        return tiles;

    StackId previous = position.active;
    for (const StackId id : position.comingTurns()) {
        if (std::exchange(previous, id) > id)
            add(markWidth, std::nullopt);
        add(std::min(room - gap, height() * 1.1), id);
    }
    return tiles;
}

void TurnBar::paintEvent(QPaintEvent* /*event*/)
{
    const Position& position = m_battle.position();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [box, id] : tiles()) {
        if (!id) {
            painter.setPen(palette().text().color());
            painter.drawText(box, Qt::AlignCenter, QString::number(position.round + 1) + u'›');
            continue;
        }

        const Stack& stack = position.stack(*id);
        const Faction flag = m_battle.scenario().flagOf(stack.side);
        painter.setPen(id == position.active ? QPen(actingGold, 3) : QPen(colourOf(flag), id == m_marked ? 3 : 1));
        painter.setBrush(snowColour);
        painter.drawRoundedRect(box, 5, 5);

        const QPixmap picture =
            unitPicture(m_battle.typeOf(*id), flag, std::min(box.width(), box.height()), devicePixelRatioF());
        painter.drawPixmap(box.topLeft().toPoint(), stack.side == Faction::German ? mirrored(picture) : picture);
        paintCount(painter, QRectF(box.bottomRight() - QPointF(29, 16), QSizeF(28, 15)), stack.count, flag);
    }
}

void TurnBar::mouseMoveEvent(QMouseEvent* event)
{
    const std::vector<Tile> all = tiles();
    const auto tile = std::ranges::find_if(all, [&](const Tile& each) { return each.box.contains(event->position()); });
    setPointed(tile == all.end() ? std::nullopt : tile->stack);
}

void TurnBar::leaveEvent(QEvent* /*event*/)
{
    setPointed(std::nullopt);
}

void TurnBar::setPointed(std::optional<StackId> stack)
{
    if (std::exchange(m_pointed, stack) != stack)
        emit pointed(stack);
}

} // namespace kostka::battle
