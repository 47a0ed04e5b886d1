#include "editors/szewc/ScoreCard.h"

#include "editors/common/Widgets.h"
#include "editors/szewc/PlayerLook.h"

#include <QPainter>

namespace kostka::szewc {

ScoreCard::ScoreCard(Player player)
    : m_player(player)
{
    setFixedHeight(4 * fontMetrics().height());
}

void ScoreCard::showGame(const Game& game)
{
    m_score = game.score(m_player);
    m_isToMove = !game.isOver() && game.mover() == m_player;
    setAccessibleName(QString("%1 %2").arg(nameOf(m_player).toString()).arg(m_score));
    update();
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isToMove ? QPen(colourOf(m_player), 3) : QPen(palette().mid().color()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);

    const double inset = height() / 5.0;
    paintTile(painter, QRectF(inset, inset, 3 * inset, 3 * inset), m_player);

    const QRectF words = QRectF(rect()).adjusted(height(), 0, -inset, 0);
    painter.setPen(palette().text().color());
    painter.setFont(scaledFont(font(), 1.3, m_isToMove));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignLeft, nameOf(m_player).toString());
    painter.setFont(scaledFont(font(), 2.4, true));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, QString::number(m_score));
}

} // namespace kostka::szewc
