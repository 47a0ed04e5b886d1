#pragma once

#include "editors/szewc/Tools.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace kostka::szewc {

class Analyser;
class MoveList;
class ReviewGraph;
class ScoreCard;
class Session;

/// How the game stands: the scores, the moves, and what analysis has found.
class GamePanel : public QWidget
{
public:
    GamePanel(Session& session, const Analyser& analyser, const Tools& tools);

    void refresh();

private:
    QWidget* makeProgressRow(QAction* stop);

    const Session& m_session;
    const Analyser& m_analyser;

    std::array<ScoreCard*, 2> m_cards;
    QLabel* m_status;
    MoveList* m_moves;
    QLabel* m_findings;
    QProgressBar* m_progress;
    ReviewGraph* m_graph;
};

} // namespace kostka::szewc
