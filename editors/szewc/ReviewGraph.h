#pragma once

#include "libgame/szewc/Review.h"

#include <QWidget>

namespace kostka::szewc {

/// A bar for each solved position: upwards if the first player wins from there, downwards if the second does.
class ReviewGraph : public QWidget
{
    Q_OBJECT

public:
    ReviewGraph();

    void showReview(const Review& review, qsizetype shownPosition);

signals:
    void positionChosen(qsizetype movesMade);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotRect() const;

    QList<std::optional<int>> m_margins;
    qsizetype m_shownPosition = 0;
};

} // namespace kostka::szewc
