#include "editors/battle/play/ReplayBar.h"

#include "editors/battle/play/PlaybackController.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace kostka::battle {

ReplayBar::ReplayBar(PlaybackController& playback, const ToolMaker& makeTool)
    : m_playback(playback)
    , m_back(makeTool({"previous-move", translate("BattleTab", "Previous Move"), "move-back", {Qt::Key_Comma}},
                      [this] { m_playback.seek(m_playback.shown().reports().size() - 1); }))
    , m_run(makeTool({"replay", translate("BattleTab", "Replay or Pause"), "play", {Qt::Key_P}},
                     [this] { m_playback.toggleRunning(); }))
    , m_forward(makeTool({"next-move", translate("BattleTab", "Next Move"), "move-forward", {Qt::Key_Period}},
                         [this] { m_playback.seek(m_playback.shown().reports().size() + 1); }))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(makeLabel())
{
    m_slider->setObjectName("replay-slider");
    keepTranslated(this, [this] { m_slider->setAccessibleName(tr("Moves shown")); });
    connect(m_slider, &QSlider::valueChanged, &playback, &PlaybackController::seek);

    m_place->setMinimumWidth(fontMetrics().horizontalAdvance("000/000"));
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (QAction* action : {m_back, m_run, m_forward}) {
        QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        layout->addWidget(button);
    }
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_place);
}

void ReplayBar::refresh(qsizetype moves)
{
    const qsizetype shown = m_playback.shown().reports().size();

    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, int(moves));
    m_slider->setValue(int(shown));
    m_place->setText(QString("%1/%2").arg(shown).arg(moves));

    m_back->setEnabled(shown > 0);
    m_forward->setEnabled(shown < moves);
    m_run->setEnabled(moves > 0 || m_playback.isRunning() || m_playback.isPaused());
    m_run->setIcon(icon(m_playback.isRunning() ? "pause" : "play"));
}

} // namespace kostka::battle
