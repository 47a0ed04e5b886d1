#pragma once

#include "libgame/battle/Battle.h"

#include <QFrame>

class QLabel;

namespace kostka::battle {

/// One stack's picture and figures.
class StackCard : public QFrame
{
    Q_OBJECT

public:
    StackCard();

    void showStack(const Battle& battle, StackId id);

private:
    QLabel* m_picture;
    QLabel* m_name;
    QLabel* m_manner;
    QLabel* m_count;
    QLabel* m_attack;
    QLabel* m_defence;
    QLabel* m_hitPoints;
    QLabel* m_range;
};

} // namespace kostka::battle
