#pragma once

#include "libgame/szewc/Game.h"

#include <QWidget>

namespace kostka::szewc {

/// One player's tile, name and score. It is framed while that player is to move.
class ScoreCard : public QWidget
{
public:
    explicit ScoreCard(Player player);

    void showGame(const Game& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player m_player;
    int m_score = 0;
    bool m_isToMove = false;
};

} // namespace kostka::szewc
