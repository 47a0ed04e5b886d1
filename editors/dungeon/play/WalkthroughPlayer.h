#pragma once

#include "editors/dungeon/play/LiveGame.h"

namespace kostka {
class Settings;
}

namespace kostka::dungeon {

/// Plays recorded moves at a pace that can be followed. The game's own clock is paused meanwhile, so that no tick
/// comes between them. It gives way to a move by the player, and to another game.
class WalkthroughPlayer : public QObject
{
public:
    WalkthroughPlayer(LiveGame& game, const Settings& settings);

    void lead(const QList<PartyMove>& moves);
    void setWatched(bool isWatched);

private:
    void makeNextMove();
    void giveWay();

    LiveGame& m_game;
    const Settings& m_settings;
    QList<PartyMove> m_moves;
    QTimer m_pause;
    bool m_isMoving = false;
};

} // namespace kostka::dungeon
