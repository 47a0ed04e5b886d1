#pragma once

#include "editors/dungeon/play/Game.h"
#include "libgame/dungeon/play/hearing/Listener.h"

namespace kostka {
class Speaker;
}

namespace kostka::dungeon {

/// Plays what the party hears, for as long as the game is watched.
class Soundscape : public QObject
{
public:
    Soundscape(const Game& game, Speaker& speaker);

    void setWatched(bool isWatched);

private:
    void play();

    const Game& m_game;
    Speaker& m_speaker;
    Listener m_listener;
    QList<Event> m_events;
    bool m_isWatched = false;
};

} // namespace kostka::dungeon
