#pragma once

#include "editors/common/BackgroundTask.h"
#include "libgame/battle/players/Balance.h"

#include <QWidget>

class QLabel;

namespace kostka::battle {

/// Plays quick games of a scenario in the background while it is visible, and shows who wins them.
class BalanceMeter : public QWidget
{
    Q_OBJECT

public:
    static constexpr int gamesWanted = 200;

    BalanceMeter();

    /// The count starts again only if the scenario plays differently.
    void showScenario(const Scenario& scenario);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void playNextGame();
    void refresh();
    QString verdict() const;

    Scenario m_scenario;
    Balance m_balance;
    BackgroundTask m_task;
    QLabel* m_verdict;
    QLabel* m_figures;
};

} // namespace kostka::battle
