#pragma once

#include "editors/common/BackgroundTask.h"
#include "editors/dungeon/FindingsList.h"
#include "libgame/dungeon/solver/DeadEnds.h"

#include <atomic>

class QLabel;
class QMenu;

namespace kostka::dungeon {

/// Solves the adventure off the GUI thread, then looks for dead ends, and lists what it finds until the next edit.
class ProofPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProofPanel(EditingContext& editing);

    QAction* solveAction() const { return m_solve; }

    /// For the Tools menu.
    QMenu* menu() const { return m_menu; }

    bool isSearching() const { return m_watch.isActive(); }

signals:
    void begun();

    /// The moves belong to a peaceful game with seed 0, and are to be shown from `first` on.
    void replayWanted(const QList<kostka::dungeon::PartyMove>& moves, qsizetype first);

private:
    /// The way that a row stands for, and one of its stages.
    struct Link
    {
        const solver::Walkthrough* way = nullptr;
        std::optional<qsizetype> stage;
    };

    void solve();
    void findDeadEnds();
    solver::SolverOptions beginSearch();
    void endSearch();
    void forget();

    void showFindings();
    void showChosen();
    void showProgress();
    Link chosenLink() const;

    EditingContext& m_editing;
    std::optional<solver::Solution> m_solution;
    std::optional<solver::DeadEnds> m_deadEnds;
    std::vector<Link> m_links; ///< by row
    bool m_isStale = false;    ///< an edit has taken an answer away

    std::atomic<qint64> m_states = 0;
    std::stop_source m_stop; ///< ends a search, which still delivers what it has
    QTimer m_watch;
    BackgroundTask m_task; ///< declared after what its thread uses, so that it ends first

    FindingsList* m_list;
    QLabel* m_status;
    QMenu* m_menu;
    QAction* m_solve;
    QAction* m_replay;
    QAction* m_cancel;
};

} // namespace kostka::dungeon
