#pragma once

#include "libgame/battle/BattleSummary.h"

#include <QWidget>

namespace kostka::battle {

/// Both armies' strength, move by move.
class StrengthChart : public QWidget
{
    Q_OBJECT

public:
    StrengthChart();

    void showSummary(const Scenario& scenario, const BattleSummary& summary);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointOf(size_t moment, int strength) const;
    QPen penOf(Faction side) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Scenario m_scenario;
    std::vector<BattleSummary::Moment> m_moments;
    int m_gridStep = 1;
    int m_top = 1;
};

} // namespace kostka::battle
