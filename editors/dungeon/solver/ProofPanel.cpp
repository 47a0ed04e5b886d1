#include "editors/dungeon/solver/ProofPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

QString iconOf(solver::Verdict verdict)
{
    if (verdict == solver::Verdict::Undecided)
        return "warning";
    return verdict == solver::Verdict::Finishable ? "solve" : "error";
}

QString iconOf(solver::MacroMoveKind verb)
{
    using enum solver::MacroMoveKind;
    switch (verb) {
    case Take:
    case Drop:
    case Throw: return "item";
    case Meet: return "monster";
    case Talk:
    case Answer: return "person";
    case Touch: return "touch";
    case Strike: return "damage";
    case Wait: return "delay";
    case Buy:
    case Sell:
    case TakeOff: return "pack";
    case Turn: return "turn-right";
    case Rest: return "short-rest";
    case Step: break;
    }
    return "forward";
}

qsizetype firstMoveOf(const solver::Walkthrough& way, std::optional<qsizetype> stage)
{
    return stage > 0 ? way.stages[*stage - 1].end : 0;
}

/// Runs a search that either of two tokens can stop.
template <class Search>
auto stoppable(solver::SolverOptions solverOptions, const Search& search)
{
    return [solverOptions = std::move(solverOptions), search](const std::stop_token& abandoned) {
        const std::stop_source stop;
        const auto request = [&stop] { std::stop_source(stop).request_stop(); };
        const std::stop_callback whenAbandoned(abandoned, request);
        const std::stop_callback whenAsked(solverOptions.stop, request);

        solver::SolverOptions own = solverOptions;
        own.stop = stop.get_token();
        return search(own);
    };
}

} // namespace

ProofPanel::ProofPanel(EditingContext& editing)
    : m_editing(editing)
    , m_list(new FindingsList(editing, "walkthrough",
                              translate("DungeonTab", "Solve finds out whether the dungeon can be finished.")))
    , m_status(makeLabel())
    , m_menu(makeMenu(this, {"proof-menu", translate("DungeonTab", "Walkthrough"), "solve"}))
    , m_solve(makeAction(this, {"solve", translate("DungeonTab", "Solve"), "solve", {Qt::Key_F3}}, [this] { solve(); }))
    , m_replay(makeAction(
          this, {"replay", translate("DungeonTab", "Replay"), "play", {QKeyCombination(Qt::SHIFT, Qt::Key_F3)}},
          [this] {
              const auto [way, stage] = chosenLink();
              emit replayWanted(way->moves, firstMoveOf(*way, stage));
          }))
    , m_cancel(makeAction(this,
                          {"stop-search",
                           translate("DungeonTab", "Stop the Search"),
                           "stop",
                           {QKeyCombination(Qt::CTRL, Qt::Key_Period)}},
                          [this] { m_stop.request_stop(); }))
{
    m_menu->addActions({m_solve, m_replay, m_cancel});
    m_status->setObjectName("search-status");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* bar = new QHBoxLayout;
    bar->addWidget(makeButton(m_replay));
    bar->addWidget(m_status, 1);
    bar->addWidget(makeButton(m_cancel, Qt::ToolButtonIconOnly));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_list, 1);
    layout->addLayout(bar);

    m_watch.setInterval(200ms);
    connect(&m_watch, &QTimer::timeout, this, &ProofPanel::showProgress);
    connect(&editing.document(), &Document::changed, this, &ProofPanel::forget);
    connect(&editing.document(), &Document::replaced, this, [this] {
        forget();
        m_isStale = false;
        showProgress();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProofPanel::showChosen);
    keepTranslated(this, [this] {
        m_list->setAccessibleName(m_menu->title());
        showProgress();
    });
    m_replay->setEnabled(false);
}

void ProofPanel::solve()
{
    forget();
    emit begun();

    const auto search = [adventure = m_editing.adventure()](const solver::SolverOptions& solverOptions) {
        return solver::solve(adventure, solverOptions);
    };
    m_task.start(stoppable(beginSearch(), search), [this](const Result<solver::Solution>& solution) {
        m_solution =
            solution ? *solution
                     : solver::Solution{.verdict = solver::Verdict::Unfinishable, .summary = solution.error().text()};
        endSearch();
        if (m_solution->verdict == solver::Verdict::Finishable && !m_stop.stop_requested())
            findDeadEnds();
    });
}

void ProofPanel::findDeadEnds()
{
    const auto search = [adventure = m_editing.adventure(),
                         solution = *m_solution](const solver::SolverOptions& solverOptions) {
        return solver::findDeadEnds(adventure, solution, solverOptions);
    };
    m_task.start(stoppable(beginSearch(), search), [this](const solver::DeadEnds& deadEnds) {
        m_deadEnds = deadEnds;
        endSearch();
    });
}

solver::SolverOptions ProofPanel::beginSearch()
{
    m_stop = {};
    m_states = 0;
    m_isStale = false;
    m_watch.start();
    showProgress();
    return {.budget = {.time = 2min}, .stop = m_stop.get_token(), .onProgress = [this](qint64 states) {
                m_states = states;
            }};
}

void ProofPanel::endSearch()
{
    m_watch.stop();
    showProgress();
    showFindings();
}

void ProofPanel::forget()
{
    if (!m_solution && !isSearching())
        return;

    m_task.cancel();
    m_links.clear();
    m_solution.reset();
    m_deadEnds.reset();
    m_isStale = true;
    endSearch();
}

void ProofPanel::showFindings()
{
    std::vector<FindingsList::Row> rows;
    m_links.clear();
    const auto add = [&](const FindingsList::Row& row, Link link = {}) {
        rows.push_back(row);
        m_links.push_back(link);
    };

    const auto addHindrances = [&](const QList<solver::Finding>& hindrances) {
        for (const auto& [location, text] : hindrances)
            add({location == Location() ? std::nullopt : std::optional(location), text, "info"});
    };
    const solver::Solution none;
    const solver::Solution& solution = m_solution ? *m_solution : none;
    if (m_solution)
        add({{}, solution.summary, iconOf(solution.verdict)});
    addHindrances(solution.hindrances);
    for (const auto& [location, text] : solution.obstacles)
        add({location == Location() ? std::nullopt : std::optional(location), text, "door"});
    if (!solution.cutOff.isEmpty())
        add({solution.cutOff.first(),
             translate("DungeonTab", "Sectors that can never be reached, hatched on the plan: %1.")
                 .arg(solution.cutOff.size()),
             "no-go"});

    if (m_deadEnds) {
        add({{}, m_deadEnds->summary, m_deadEnds->isComplete && m_deadEnds->found.isEmpty() ? "solve" : "warning"});
        addHindrances(m_deadEnds->hindrances);
        for (const solver::DeadEnd& deadEnd : std::as_const(m_deadEnds->found))
            add({deadEnd.mistake().location, translate("DungeonTab", "Dead end. %1").arg(deadEnd.mistake().text),
                 "pit"},
                {&deadEnd.way});
    }

    for (qsizetype i = 0; i < solution.walkthrough.stages.size(); ++i) {
        const solver::Walkthrough::Stage& stage = solution.walkthrough.stages[i];
        const bool isLast = i + 1 == solution.walkthrough.stages.size();
        const Text words =
            joined({stage.macroMove.text, isLast ? translate("DungeonTab", "That ends the game.") : Text()}, " ");

        add({stage.macroMove.location, Text::verbatim("%1. %2").arg(i + 1).arg(words),
             isLast ? "exit" : iconOf(stage.verb)},
            {&solution.walkthrough, i});
    }
    for (const Text& assumption : solution.assumptions)
        add({{}, translate("DungeonTab", "Assumed: %1").arg(assumption), "info"});

    m_list->showRows(rows);
    showChosen();
}

/// A row with no way of its own shows the walkthrough, if there is one.
ProofPanel::Link ProofPanel::chosenLink() const
{
    if (const auto row = size_t(m_list->currentIndex().row()); row < m_links.size() && m_links[row].way)
        return m_links[row];
    return {m_solution && m_solution->verdict == solver::Verdict::Finishable ? &m_solution->walkthrough : nullptr};
}

void ProofPanel::showChosen()
{
    const auto [way, stage] = chosenLink();
    m_replay->setEnabled(way != nullptr);

    Route route{.cutOff = m_solution ? m_solution->cutOff : QList<Location>()};
    if (way) {
        route.trail = way->trail;
        for (const solver::Walkthrough::Stage& each : way->stages)
            route.stops << each.macroMove.location;
    }
    if (way && stage) {
        route.legStart = firstMoveOf(*way, stage);
        route.legEnd = way->stages[*stage].end + 1;
    }
    m_editing.showRoute(route);
}

void ProofPanel::showProgress()
{
    const Text progress = m_solution ? translate("DungeonTab", "Looking for dead ends… States so far: %1")
                                     : translate("DungeonTab", "Looking for a way… States so far: %1");
    const Text rest = m_isStale ? translate("DungeonTab", "The dungeon has changed. F3 solves it again.") : Text();

    m_status->setText((isSearching() ? progress.arg(m_states.load()) : rest).toString());
    m_cancel->setEnabled(isSearching());
}

} // namespace kostka::dungeon
