#pragma once

#include "libgame/szewc/Game.h"

#include <QWidget>

namespace kostka::szewc {

class Session;

/// One player's tile, name, score and games won. It is framed while that player is to move.
class ScoreCard : public QWidget
{
    Q_OBJECT

public:
    explicit ScoreCard(Player player);

    void showSession(const Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player m_player;
    QString m_name;
    QStringList m_details;
    int m_score = 0;
    bool m_isToMove = false;
};

} // namespace kostka::szewc
