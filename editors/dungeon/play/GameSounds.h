#pragma once

#include "editors/dungeon/play/LiveGame.h"
#include "libgame/dungeon/play/hearing/Listener.h"

namespace kostka {
class Speaker;
}

namespace kostka::dungeon {

/// Plays what the party hears, for as long as the game is watched.
class GameSounds : public QObject
{
public:
    GameSounds(const LiveGame& game, Speaker& speaker);

    void setWatched(bool isWatched);

private:
    void play();

    const LiveGame& m_game;
    Speaker& m_speaker;
    Listener m_listener;
    QList<Event> m_events;
    bool m_isWatched = false;
};

} // namespace kostka::dungeon
