#include "libgame/dungeon/solver/DeadEnds.h"

#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/solver/GameReach.h"
#include "libgame/dungeon/solver/StateGraph.h"

#include <queue>

namespace kostka::dungeon::solver {
namespace {

/// Tries every macro move in every state, and then works back from the endings.
class DeadEndSearch
{
public:
    struct Link
    {
        StateId from;
        StateId to;
        int macroMove = 0; ///< an index into m_macroMoves
    };

    explicit DeadEndSearch(const Relevance& relevance)
        : m_relevance(relevance)
        , m_graph(relevance, ItemDropping::Never)
        , m_isInDoubt(relevance.isInDoubt())
    {}

    /// The walkthrough comes first, so that a search that is cut short has seen the whole dungeon.
    void run(const std::vector<MacroMove>& walkthrough, const SolverOptions& solverOptions)
    {
        StateGraph::Arrival arrival = m_graph.begin(m_relevance.beginning());
        note(arrival);
        for (auto macroMove = walkthrough.begin(); macroMove != walkthrough.end() && arrival.kind >= Kind::Known;
             ++macroMove)
            arrival = follow(arrival.state, *macroMove);

        NodeCounter meter(solverOptions.budget, solverOptions.stop);
        while (!m_pending.empty() && !m_graph.isFull() && !meter.isSpent()) {
            const StateId id = m_pending.top().second;
            m_pending.pop();
            if (solverOptions.onProgress)
                solverOptions.onProgress(m_graph.size());
            expand(id, meter);
        }
        if (!m_pending.empty() || meter.isSpent())
            m_limits = limitsMetBy(m_graph, meter, solverOptions.budget, solverOptions.stop);
    }

    QList<Finding> hindrances() const
    {
        return isComplete() ? QList<Finding>() : m_limits + doubtsAbout(m_relevance) + thwartedIn(m_graph);
    }

    qsizetype size() const { return m_graph.size(); }
    bool isComplete() const { return std::ranges::none_of(m_states, &State::isUncertain); }

    /// One for each macro move, in the order of finding.
    std::vector<std::vector<MacroMove>> waysIntoDeadEnds() const
    {
        const std::vector<bool> canFinish = leadingTo([](const State& state) { return state.wins; });
        const std::vector<bool> mayFinish =
            leadingTo([](const State& state) { return state.wins || state.isUncertain; });

        std::set<int> blamed;
        std::vector<std::vector<MacroMove>> ways;
        for (const auto& [from, to, macroMove] : m_links) {
            if (canFinish[size_t(from.value)] && !mayFinish[size_t(to.value)] && !m_states[size_t(to.value)].isDying &&
                blamed.insert(macroMove).second) {
                ways.push_back(m_graph.macroMovesTo(from));
                ways.back().push_back(m_macroMoves[size_t(macroMove)]);
            }
        }
        return ways;
    }

private:
    using Kind = StateGraph::Arrival::Kind;
    using Turn = std::pair<int, StateId>;

    struct State
    {
        bool wins = false;       ///< with one more macro move
        bool isUncertain = true; ///< it may have successors that are not in the graph
        bool isDying = false;
    };

    void note(const StateGraph::Arrival& arrival)
    {
        if (arrival.kind != Kind::New)
            return;
        m_states.push_back({.isDying = Hazards::isInHazard(m_graph.opening(arrival.state).game.world())});
        const int timeLeft = m_graph.timeLeftIn(arrival.state);
        m_pending.emplace(timeLeft == 0 ? INT_MIN : -timeLeft, arrival.state);
    }

    StateGraph::Arrival follow(StateId from, const MacroMove& macroMove)
    {
        const StateGraph::Arrival arrival = m_graph.follow(from, macroMove);
        note(arrival);

        if (arrival.kind == Kind::Victory)
            m_states[size_t(from.value)].wins = true;
        if (arrival.kind >= Kind::Known && arrival.state != from) {
            const auto [entry, isNew] = m_numbers.try_emplace(macroMove, int(m_macroMoves.size()));
            if (isNew)
                m_macroMoves.push_back(macroMove);
            m_links.push_back({from, arrival.state, entry->second});
        }
        return arrival;
    }

    void expand(StateId id, NodeCounter& meter)
    {
        bool isUncertain = false;
        if (!isProvenLost(id)) {
            isUncertain = m_isInDoubt;
            for (const MacroMove& macroMove : m_graph.opening(id).macroMoves)
                isUncertain = !meter.spend() || follow(id, macroMove).wasThwarted || isUncertain;
        }
        m_states[size_t(id.value)].isUncertain = isUncertain;
        m_graph.close(id);
    }

    /// Whether OptimisticReach rules out every ending. That costs more than trying the state's macro moves, so it is
    /// skipped after a macro move that has often proved harmless, unless the graph alone cannot decide.
    bool isProvenLost(StateId id)
    {
        constexpr int timesToTrust = 8;

        int& harmless = m_harmless[m_graph.macroMoveTo(id)];
        if (harmless >= timesToTrust && !m_isInDoubt)
            return false;

        const bool mayFinish = reachFrom(m_graph.opening(id).game.world(), m_relevance).mayFinish();
        harmless = mayFinish ? harmless + 1 : INT_MIN;
        return !mayFinish;
    }

    /// By StateId.
    std::vector<bool> leadingTo(const std::function<bool(const State&)>& isGoal) const
    {
        std::vector<std::vector<StateId>> origins(m_states.size());
        for (const Link& link : m_links)
            origins[size_t(link.to.value)].push_back(link.from);

        std::vector<StateId> pending;
        for (StateId id; size_t(id.value) < m_states.size(); ++id.value) {
            if (isGoal(m_states[size_t(id.value)]))
                pending.push_back(id);
        }

        std::vector<bool> leads(m_states.size());
        while (!pending.empty()) {
            const auto index = size_t(pending.back().value);
            pending.pop_back();
            if (!leads[index])
                pending.insert(pending.end(), origins[index].begin(), origins[index].end());
            leads[index] = true;
        }
        return leads;
    }

    const Relevance& m_relevance;
    StateGraph m_graph;
    bool m_isInDoubt;
    QList<Finding> m_limits;

    std::vector<State> m_states; ///< by StateId
    /// Oldest first, but races last and those with most time first: a place in a race is then mostly found with its
    /// best time, and not again for each tick that can be saved.
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> m_pending;
    std::vector<Link> m_links;
    std::vector<MacroMove> m_macroMoves;
    std::map<MacroMove, int> m_numbers;
    std::map<MacroMove, int> m_harmless; ///< how often an ending still seemed possible after each
};

Text summaryOf(const DeadEnds& deadEnds)
{
    if (deadEnds.found.isEmpty()) {
        return deadEnds.isComplete
                   ? translate("DungeonProof", "There are no dead ends.")
                   : translate("DungeonProof",
                               "The search for dead ends could not try everything, and proves nothing.");
    }
    return (deadEnds.isComplete
                ? translate("DungeonProof", "Dead ends: %1.")
                : translate("DungeonProof",
                            "Dead ends: %1. The search could not try everything, so there may be more."))
        .arg(deadEnds.found.size());
}

Playthrough gameAfter(Playthrough game, const Walkthrough& way)
{
    for (const PartyMove& move : way.moves)
        std::ignore = game.perform(move);
    return game;
}

std::optional<SectorId> pitEnteredBy(const Adventure& adventure, const MacroMove& macroMove)
{
    const Map& map = adventure.map(macroMove.map);
    const auto landing = macroMove.verb == MacroMoveKind::Step ? landingBeyond(map, macroMove.place) : std::nullopt;
    return landing && map.sector(*landing).type == SectorType::Pit ? landing : std::nullopt;
}

} // namespace

DeadEnds findDeadEnds(const Adventure& adventure, const Solution& solution, const SolverOptions& solverOptions)
{
    constexpr qsizetype mostListed = 100;

    DeadEnds deadEnds;
    if (const auto game = Playthrough::begin(adventure, solverOptions.random, {.peaceful = true})) {
        const Relevance relevance(*game, solution.weightSources, solverOptions.stop);
        DeadEndSearch census(relevance);
        if (!solverOptions.stop.stop_requested())
            census.run(solution.macroMoves, solverOptions);

        deadEnds.states = census.size();
        deadEnds.isComplete = census.isComplete();
        deadEnds.hindrances = census.hindrances();

        std::set<std::pair<MapId, SectorId>> pits;
        std::optional<Relevance> thorough;
        if (relevance.passesOverWeights())
            thorough.emplace(*game, WeightSources::All, solverOptions.stop);
        for (const std::vector<MacroMove>& way : census.waysIntoDeadEnds()) {
            // A pit is one mistake, from whichever side it is entered.
            if (const auto pit = pitEnteredBy(adventure, way.back()); pit && !pits.emplace(way.back().map, *pit).second)
                continue;

            if (deadEnds.found.size() == mostListed || solverOptions.stop.stop_requested()) {
                deadEnds.hindrances.append({{},
                                            translate("DungeonProof", "The list ends early. Dead ends listed: %1.")
                                                .arg(deadEnds.found.size())});
                deadEnds.isComplete = false;
                break;
            }
            const DeadEnd deadEnd{Walkthrough::of(relevance, way)};
            if (!thorough ||
                verdictFrom(gameAfter(*game, deadEnd.way), *thorough, solverOptions) == Verdict::Unfinishable) {
                deadEnds.found.append(deadEnd);
                continue;
            }
            const Text words =
                translate("DungeonProof", "After this step only a weight from a trap or a shop may still help: %1");
            deadEnds.hindrances.append({deadEnd.mistake().location, words.arg(deadEnd.mistake().text)});
            deadEnds.isComplete = false;
        }
        deadEnds.isComplete = deadEnds.isComplete && !solverOptions.stop.stop_requested();
    }
    deadEnds.summary = summaryOf(deadEnds);
    return deadEnds;
}

} // namespace kostka::dungeon::solver
