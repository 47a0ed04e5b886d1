#pragma once

#include "editors/common/BackgroundTask.h"

#include <QTimer>

namespace kostka {

/// Has a game's computer player think about one position at a time. An answer to a position that is gone is dropped.
template <class Computer>
class TurnDriver
{
public:
    TurnDriver()
    {
        m_pause.setSingleShot(true);
        QObject::connect(&m_pause, &QTimer::timeout, [this] { playIfReady(); });
    }

    /// Calls `think(computer, stop_token)` on another thread, and then `play(answer)` on this one, no sooner than after
    /// `pause`, so that a person can follow the game. Earlier thinking is cancelled.
    template <class Think, class Play>
    void think(std::chrono::milliseconds pause, const Think& think, const Play& play)
    {
        cancel();
        m_pause.start(pause);
        m_task.start([computer = &m_computer, think](const std::stop_token& stop) { return think(*computer, stop); },
                     [this, play](const auto& answer) {
                         m_play = [play, answer] { play(answer); };
                         playIfReady();
                     });
    }

    void cancel()
    {
        m_task.cancel();
        m_pause.stop();
        m_play = {};
    }

private:
    void playIfReady()
    {
        if (m_play && !m_pause.isActive())
            std::exchange(m_play, {})();
    }

    Computer m_computer;
    QTimer m_pause;
    std::function<void()> m_play;
    BackgroundTask m_task; ///< declared after the computer, so that its work ends before the computer is destroyed
};

} // namespace kostka
