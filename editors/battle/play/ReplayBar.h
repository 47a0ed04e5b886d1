#pragma once

#include "editors/battle/play/ToolMaker.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace kostka::battle {

class PlaybackController;

/// A slider over the battle's moves, with buttons to step and to play.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    ReplayBar(PlaybackController& playback, const ToolMaker& makeTool);

    /// `moves` is how many the whole battle has.
    void refresh(qsizetype moves);

private:
    PlaybackController& m_playback;
    QAction* m_back;
    QAction* m_run;
    QAction* m_forward;
    QSlider* m_slider;
    QLabel* m_place;
};

} // namespace kostka::battle
