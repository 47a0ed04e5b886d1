#pragma once

#include "libgame/battle/Battle.h"

#include <QWidget>

namespace kostka::battle {

/// The stacks in the order in which they will act, with a mark where the next round begins.
class TurnBar : public QWidget
{
public:
    TurnBar();

    void showBattle(const Battle& battle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Battle m_battle;
};

} // namespace kostka::battle
