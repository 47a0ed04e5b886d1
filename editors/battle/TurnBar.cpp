#include "editors/battle/TurnBar.h"

#include "editors/battle/Pictures.h"

#include <QPainter>

namespace kostka::battle {

TurnBar::TurnBar()
{
    setFixedHeight(50);
}

void TurnBar::showBattle(const Battle& battle)
{
    m_battle = battle;
    update();
}

void TurnBar::paintEvent(QPaintEvent* /*event*/)
{
    const Position& position = m_battle.position();
    if (position.outcome())
        return;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const int stackCount = int(position.stacks.size());
    QRectF tile(2, 2, height() * 1.15, height() - 4);
    for (int turn = position.active.value; turn < position.active.value + stackCount; ++turn) {
        if (turn == stackCount) {
            const QRectF mark(tile.topLeft(), QSizeF(26, tile.height()));
            painter.setPen(palette().text().color());
            painter.drawText(mark, Qt::AlignCenter, QString::number(position.round + 1) + u'›');
            tile.translate(mark.width() + 2, 0);
        }

        const StackId id(turn % stackCount);
        const Stack& stack = position.stack(id);
        if (!stack.isAlive() || tile.right() > width())
            continue;

        painter.setPen(id == position.active ? QPen(QColor(0xf2, 0xb1, 0x2c), 3) : QPen(colourOf(stack.side), 1));
        painter.setBrush(QColor(0xe6, 0xec, 0xf1));
        painter.drawRoundedRect(tile, 5, 5);
        paintFacing(painter, tile.topLeft(),
                    unitPicture(m_battle.typeOf(id), stack.side, tile.height(), devicePixelRatioF()),
                    stack.side == Side::German);
        paintCount(painter, QRectF(tile.bottomRight() - QPointF(27, 16), QSizeF(26, 15)), stack);
        tile.translate(tile.width() + 4, 0);
    }
}

} // namespace kostka::battle
