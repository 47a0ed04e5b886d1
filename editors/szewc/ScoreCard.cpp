#include "editors/szewc/ScoreCard.h"

#include "editors/common/widgets/Labels.h"
#include "editors/szewc/Session.h"
#include "editors/szewc/Wording.h"
#include "editors/szewc/board/PlayerLook.h"

#include <QPainter>

namespace kostka::szewc {

ScoreCard::ScoreCard(Player player)
    : m_player(player)
{
    setObjectName(player == Player::First ? "first-card" : "second-card");
    setFixedHeight(qRound(4.6 * fontMetrics().height()));
}

void ScoreCard::showSession(const Session& session)
{
    const Game& game = session.shown();
    const SzewcSeats& seats = game.seats();
    const SzewcOptions& options = session.options();

    Text seat = titleOf(seats.of(m_player));
    if (seats.isComputer(m_player) && options.thinking.limit == ThinkingTime::Limit::WholeGame) {
        const std::chrono::duration<double> left = options.thinking.leftTo(m_player, game);
        seat = translate("SzewcTab", "%1 · %2 s", "a player, and the seconds left")
                   .arg(seat)
                   .arg(locale().toString(left.count(), 'f', 1));
    }

    m_name = nameOf(seats, m_player).toString();
    m_details = {seat.toString(),
                 translate("SzewcTab", "Games won: %1").arg(options.tally.winsOf(seats, m_player)).toString()};
    m_score = game.score(m_player);
    m_isToMove = !game.isOver() && game.mover() == m_player;

    setAccessibleName(QString("%1 %2").arg(m_name, QString::number(m_score)));
    setAccessibleDescription(m_details.join(u'\n'));
    update();
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isToMove ? QPen(colourOf(m_player), 3) : QPen(palette().mid().color()));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);

    const double inset = height() / 8.0;
    const double tile = height() / 2.0;
    paintTile(painter, QRectF(inset, (height() - tile) / 2, tile, tile), m_player);

    QRectF words = QRectF(rect()).adjusted(tile + 2 * inset, inset, -inset, -inset);
    painter.setPen(palette().text().color());
    painter.setFont(scaledFont(font(), 0.95));
    painter.drawText(words, Qt::AlignBottom | Qt::AlignLeft, m_details.join(u'\n'));

    QRectF score;
    painter.setFont(scaledFont(font(), 2.2, true));
    painter.drawText(words.translated(0, -inset / 2), Qt::AlignTop | Qt::AlignRight, QString::number(m_score), &score);

    words.setRight(score.left() - inset);
    painter.setFont(scaledFont(font(), 1.25, m_isToMove));
    painter.drawText(words, Qt::AlignTop | Qt::AlignLeft,
                     painter.fontMetrics().elidedText(m_name, Qt::ElideRight, int(words.width())));
}

} // namespace kostka::szewc
