#include "libgame/battle/engine/AlphaBetaSearch.h"

namespace kostka::battle::engine {
namespace {

constexpr qint64 nodesPerClockReading = 512;

constexpr int unreducedActions = 2; ///< late move reduction: later moves are first searched one turn less deep
constexpr int wideDepth = 5;        ///< from this depth on, estimating every move costs little beside the search

/// The many moves at the root that looked bad in the last iteration get a shallower search.
int rootReduction(int rank)
{
    constexpr int promising = 4;
    constexpr int doubtful = 12;
    return rank < promising ? 0 : rank < doubtful ? 2 : 4;
}

/// Adjusts a win's distance: the table counts turns from the stored position, and the search from the root.
int shiftedWin(int score, int turns)
{
    return score > PositionScorer::decided ? score + turns : score;
}

} // namespace

SearchTask::SearchTask(const SearchRules& battle, const Terrain& terrain, const Weights& weights)
    : rules(battle)
    , evaluation(battle, terrain, weights)
    , scorer(battle, terrain, evaluation)
    , candidates(battle, terrain, evaluation)
{}

AlphaBetaSearch::AlphaBetaSearch(const SearchTask& task, TranspositionTable& table, NodeCounter clock, qint64 mostNodes)
    : m_task(task)
    , m_rules(task.rules)
    , m_table(table)
    , m_clock(std::move(clock))
    , m_mostNodes(mostNodes)
{}

SearchResult AlphaBetaSearch::run(int mostDepth, Random random)
{
    // The depth limit is part of the table's key, so that a weaker level cannot use a deeper level's results.
    m_salt = m_task.scorer.key() ^ scrambled(quint64(mostDepth));

    std::vector<ScoredAction> actions = rootActions(random);
    SearchResult finding{actions.front().action};

    for (int depth = 1; depth <= mostDepth; ++depth) {
        searchRoot(actions, depth, finding);
        if (m_stopped)
            break;

        finding.depth = depth;
        if (actions.size() == 1 || finding.score > PositionScorer::decided)
            break;
    }
    finding.nodes = m_nodes;
    return finding;
}

std::vector<AlphaBetaSearch::ScoredAction> AlphaBetaSearch::rootActions(Random random) const
{
    SearchMoveList candidates;
    m_task.candidates.addTo(candidates, m_rules.start());

    std::vector<SearchMove> others = m_rules.actions(m_rules.start());
    random.shuffle(others);

    std::vector<ScoredAction> actions;
    for (const SearchMove action : candidates)
        actions.push_back({.action = action, .isCandidate = true});
    for (const SearchMove action : others) {
        if (!candidates.contains(action))
            actions.push_back({action});
    }
    return actions;
}

/// Leaves the actions sorted, the best first. One that was searched to the end counts even if the rest were not.
void AlphaBetaSearch::searchRoot(std::vector<ScoredAction>& actions, int depth, SearchResult& finding)
{
    const SearchState& state = m_rules.start();
    Window window;

    for (int rank = 0; rank < std::ssize(actions); ++rank) {
        ScoredAction& each = actions[rank];
        const int reduction = each.isCandidate ? 0 : rootReduction(rank);
        const int score = rank == 0 || depth == 1 ? scoreOf(state, each.action, depth - 1, 0, {})
                                                  : scoreOfLater(state, each.action, depth - 1, reduction, 0, window);
        if (m_stopped)
            return;

        each.score = score;
        if (score > window.alpha) {
            window.alpha = score;
            finding.action = each.action;
            finding.score = score;
        }
    }
    std::ranges::stable_sort(actions, std::greater(), &ScoredAction::score);
}

/// 1 or -1: converts the scorer's scores into those of the side that acts.
inline int AlphaBetaSearch::signOf(const SearchState& state) const
{
    return m_rules.sideOf(state.active) == m_task.scorer.side() ? 1 : -1;
}

inline void AlphaBetaSearch::countNode()
{
    ++m_nodes;
    if (m_nodes >= m_mostNodes || (m_nodes % nodesPerClockReading == 0 && !m_clock.spend()))
        m_stopped = true;
}

/// Sides do not alternate, so the score changes its sign only when the next stack is an enemy.
inline int AlphaBetaSearch::scoreOf(const SearchState& state, SearchMove action, int depth, int ply, Window window)
{
    countNode();
    const SearchState next = depth == 0 ? m_rules.stacksAfter(state, action) : m_rules.after(state, action);
    if (m_rules.isOver(next))
        return signOf(state) * m_task.scorer.result(next, ply);
    if (depth == 0)
        return signOf(state) * m_task.scorer.estimate(next);

    if (m_rules.sideOf(next.active) == m_rules.sideOf(state.active))
        return search(next, depth, ply + 1, window);
    return -search(next, depth, ply + 1, {-window.beta, -window.alpha});
}

/// Principal variation search: a move after the first is probably worse, so try to show that with a null window and
/// less depth.
inline int AlphaBetaSearch::scoreOfLater(const SearchState& state, SearchMove action, int depth, int reduction, int ply,
                                         Window window)
{
    const Window narrow{window.alpha, window.alpha + 1};
    int score = scoreOf(state, action, std::max(0, depth - reduction), ply, narrow);
    if (score > window.alpha && reduction > 0 && depth > 0 && !m_stopped)
        score = scoreOf(state, action, depth, ply, narrow);
    if (score > window.alpha && score < window.beta && depth > 0 && !m_stopped)
        score = scoreOf(state, action, depth, ply, window);
    return score;
}

int AlphaBetaSearch::search(const SearchState& state, int depth, int ply, Window window)
{
    if (m_stopped)
        return 0;

    // After a hash collision the entry's move may attack a stack that is gone, so it is checked.
    const auto entry = m_table.find(state.key() ^ m_salt);
    if (!entry || (entry->action.isAttack() && !m_rules.enemiesOf(state, state.active).contains(entry->action.target)))
        return searchActions(state, depth, ply, window, std::nullopt);

    if (entry->depth >= depth) {
        const int score = signOf(state) * shiftedWin(signOf(state) * entry->score, -ply);
        if (entry->bound == TranspositionTable::Bound::Exact ||
            (entry->bound == TranspositionTable::Bound::Lower && score >= window.beta) ||
            (entry->bound == TranspositionTable::Bound::Upper && score <= window.alpha))
            return score;
    }
    return searchActions(state, depth, ply, window, entry->action);
}

int AlphaBetaSearch::searchActions(const SearchState& state, int depth, int ply, Window window,
                                   std::optional<SearchMove> hint)
{
    // Moves are generated in stages, because an early one often causes a cutoff.
    SearchMoveList actions;
    if (hint)
        actions.add(*hint);
    else
        m_task.candidates.addTo(actions, state);
    bool isToBeWidened = depth >= wideDepth && !m_rules.shooters().contains(state.active);

    TranspositionTable::Entry best{actions[0], -PositionScorer::infinite, depth, TranspositionTable::Bound::Upper};
    for (int rank = 0; rank < actions.size(); ++rank) {
        const int score =
            rank == 0 ? scoreOf(state, actions[rank], depth - 1, ply, window)
                      : scoreOfLater(state, actions[rank], depth - 1, rank < unreducedActions ? 0 : 1, ply, window);
        if (m_stopped)
            return 0;

        best.score = std::max(best.score, score);
        if (score > window.alpha) {
            window.alpha = score;
            best.action = actions[rank];
            best.bound = score >= window.beta ? TranspositionTable::Bound::Lower : TranspositionTable::Bound::Exact;
            if (score >= window.beta)
                break;
        }

        if (hint && rank == 0)
            m_task.candidates.addTo(actions, state);
        if (rank + 1 == actions.size() && std::exchange(isToBeWidened, false))
            addBestLooking(actions, state, ply);
    }
    if (m_stopped)
        return 0;

    const int score = best.score;
    best.score = signOf(state) * shiftedWin(signOf(state) * score, ply);
    m_table.store(state.key() ^ m_salt, best);
    return score;
}

/// Of the actions not yet listed, the attack and the walk with the best estimates.
void AlphaBetaSearch::addBestLooking(SearchMoveList& actions, const SearchState& state, int ply)
{
    std::optional<ScoredAction> attack;
    std::optional<ScoredAction> walk;
    m_rules.forEachAction(state, [&](SearchMove action) {
        if (m_stopped || actions.contains(action))
            return;

        const int score = scoreOf(state, action, 0, ply, {});
        if (auto& best = action.isAttack() ? attack : walk; !best || score > best->score)
            best = {action, score};
    });

    for (const auto& best : {attack, walk}) {
        if (best)
            actions.add(best->action);
    }
}

} // namespace kostka::battle::engine
