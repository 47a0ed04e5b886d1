#pragma once

#include "editors/dungeon/play/LiveGame.h"
#include "editors/dungeon/render/plan/PlanModel.h"

#include <QWidget>

namespace kostka::dungeon {

class PlanPainter;

/// The author's plan of the game as it runs: the party, monsters, noise as it spreads, and what has just fired.
class LivePlan : public QWidget
{
public:
    explicit LivePlan(LiveGame& game);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Marks age by the game's ticks, so that they stand still in a pause; and by the clock when no ticks pass.
    template <class What>
    struct Fading
    {
        What what;
        int age = 0;
    };

    void note(const Event& event);
    void refresh();
    void age();
    void paintNoise(QPainter& painter, const Fading<event::Noise>& noise) const;
    void paintTrace(QPainter& painter, const Fading<event::Trace>& trace) const;

    LiveGame& m_game;
    PlanModel m_plan;
    double m_cellSize = 38;

    qint64 m_tick = 0;
    QTimer m_idleAgeing;
    std::vector<Fading<event::Noise>> m_noises;
    std::vector<Fading<event::Trace>> m_traces;
};

} // namespace kostka::dungeon
