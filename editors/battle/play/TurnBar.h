#pragma once

#include "libgame/battle/Battle.h"

#include <QWidget>

namespace kostka::battle {

/// The stacks in the order in which they will act, with a mark where the next round begins.
class TurnBar : public QWidget
{
    Q_OBJECT

public:
    TurnBar();

    /// `marked` is the stack that the pointer is on in the field.
    void showBattle(const Battle& battle, std::optional<StackId> marked);

signals:
    /// The mouse has come onto a stack's tile, or left it.
    void pointed(std::optional<kostka::battle::StackId> stack);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Tile
    {
        QRectF box;
        std::optional<StackId> stack; ///< none for the mark of the next round
    };

    std::vector<Tile> tiles() const;
    void setPointed(std::optional<StackId> stack);

    Battle m_battle;
    std::optional<StackId> m_marked;
    std::optional<StackId> m_pointed;
};

} // namespace kostka::battle
