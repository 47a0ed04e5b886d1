#pragma once

#include "libgame/szewc/Review.h"

#include <QTreeWidget>

namespace kostka::szewc {

/// A row for the start and one for each move, with what a review has found. Row n stands for the position after n
/// moves.
class MoveList : public QTreeWidget
{
    Q_OBJECT

public:
    MoveList();

    void showMoves(const Review& review, qsizetype shownPosition);

signals:
    void positionChosen(qsizetype movesMade);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showRow(const Review& review, qsizetype position);

    std::array<QIcon, 2> m_tiles;
};

} // namespace kostka::szewc
