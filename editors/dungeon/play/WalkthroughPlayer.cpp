#include "editors/dungeon/play/WalkthroughPlayer.h"

#include "editors/common/Settings.h"

#include <QScopedValueRollback>

using namespace std::chrono_literals;

namespace kostka::dungeon {

WalkthroughPlayer::WalkthroughPlayer(LiveGame& game, const Settings& settings)
    : m_game(game)
    , m_settings(settings)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &WalkthroughPlayer::makeNextMove);
    connect(&game, &LiveGame::replaced, this, &WalkthroughPlayer::giveWay);
    connect(&game, &LiveGame::moved, this, [this] {
        if (!m_isMoving)
            giveWay();
    });
}

void WalkthroughPlayer::lead(const QList<PartyMove>& moves)
{
    m_moves = moves;
    m_game.setGuided(!moves.isEmpty());
    setWatched(true);
}

void WalkthroughPlayer::setWatched(bool isWatched)
{
    m_pause.stop();
    if (isWatched && !m_moves.isEmpty())
        m_pause.start(m_settings.paced(900ms));
}

void WalkthroughPlayer::makeNextMove()
{
    if (m_game.isPaused()) {
        m_pause.start(100ms);
        return;
    }

    PartyMove move = m_moves.takeFirst();

    // A wait is shown tick by tick, so that doors are seen to move.
    auto* wait = std::get_if<move::Wait>(&move);
    if (wait && wait->ticks > 1)
        m_moves.prepend(move::Wait{std::exchange(wait->ticks, 1) - 1});

    const qint64 messages = m_game.world().messages.total();
    const QScopedValueRollback moving(m_isMoving, true);
    m_game.perform(move);

    auto pause = wait ? 100ms : 220ms;
    if (m_game.world().messages.total() > messages)
        pause = m_game.world().conversation ? 2500ms : 900ms;

    if (m_moves.isEmpty())
        m_game.setGuided(false);
    else
        m_pause.start(std::max(20ms, m_settings.paced(pause)));
}

void WalkthroughPlayer::giveWay()
{
    m_pause.stop();
    if (!std::exchange(m_moves, {}).isEmpty())
        m_game.setGuided(false);
}

} // namespace kostka::dungeon
