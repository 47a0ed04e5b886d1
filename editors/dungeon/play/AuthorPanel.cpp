#include "editors/dungeon/play/AuthorPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/LogView.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/play/LivePlan.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "libgame/dungeon/analysis/Problems.h"

#include <QAction>
#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QToolButton>

namespace kostka::dungeon {

AuthorPanel::AuthorPanel(LiveGame& game)
    : m_game(game)
    , m_log(new LogView)
    , m_clock(makeLabel())
    , m_pause(makeAction(this, {"pause", translate("DungeonTab", "Pause"), "pause", {Qt::Key_F10}},
                         [&game] { game.setPaused(!game.isPaused()); }))
{
    m_pause->setCheckable(true);
    m_log->setObjectName("trace");
    m_log->setFocusPolicy(Qt::NoFocus);
    m_clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QAction* step = makeAction(this, {"step", translate("DungeonTab", "One Tick"), "next", {Qt::Key_F11}}, [&game] {
        game.setPaused(true);

        // No extra tick during a walkthrough, whose moves depend on exact timing.
        if (!game.isGuided())
            game.step();
    });

    auto* bar = new QHBoxLayout;
    for (QAction* action : {m_pause, step})
        bar->addWidget(makeGameControl(action, Qt::ToolButtonIconOnly));
    bar->addWidget(m_clock, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(new LivePlan(game), 5);
    layout->addLayout(bar);
    layout->addWidget(m_log, 2);

    connect(&game, &LiveGame::happened, this, &AuthorPanel::note);
    connect(&game, &LiveGame::changed, this, &AuthorPanel::refresh);
    connect(&game, &LiveGame::replaced, this, [this] {
        m_trace = {};
        m_tracesShown = -1;
    });
    keepTranslated(this, [this] { refresh(); });
}

void AuthorPanel::showEvent(QShowEvent* /*event*/)
{
    m_game.setTracing(true);
    refresh();
}

/// Hiding the panel hides the pause button, so it also ends the pause.
void AuthorPanel::hideEvent(QHideEvent* /*event*/)
{
    if (isHidden()) {
        m_game.setTracing(false);
        m_game.setPaused(false);
    }
}

void AuthorPanel::note(const Event& event)
{
    const World& world = m_game.world();
    const auto add = [&](const Location& where, const Text& what) {
        m_trace.append(Text::verbatim("%1 · %2 (%3)").arg(world.tick).arg(what).arg(whereIs(world.adventure, where)));
    };

    if (const auto* trace = std::get_if<event::Trace>(&event))
        add(trace->location, trace->text);
    else if (const auto* noise = std::get_if<event::Noise>(&event); noise && isVisible())
        add({world.mapId(), noise->source}, translate("DungeonTab", "Noise"));
}

void AuthorPanel::refresh()
{
    if (!isVisible())
        return;

    const World& world = m_game.world();
    m_pause->setChecked(m_game.isPaused());
    m_clock->setText(translate("DungeonTab", "Tick %1; %2").arg(world.tick).arg(world.party.text()).toString());
    if (std::exchange(m_tracesShown, m_trace.total()) != m_trace.total())
        m_log->showLines(m_trace.size(), [this](qsizetype i) { return LogView::Line{m_trace[i]}; });
}

} // namespace kostka::dungeon
