#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QWidget>

class QLabel;

namespace kostka {
class LogView;
}

namespace kostka::dungeon {

/// What an author watches beside the game: the live plan, and a trace of each action and line. It can pause and step.
class AuthorPanel : public QWidget
{
public:
    explicit AuthorPanel(LiveGame& game);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void note(const Event& event);
    void refresh();

    LiveGame& m_game;
    MessageLog m_trace;
    qint64 m_tracesShown = 0;

    LogView* m_log;
    QLabel* m_clock;
    QAction* m_pause;
};

} // namespace kostka::dungeon
