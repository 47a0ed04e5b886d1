#include "libgame/dungeon/solver/Solver.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/solver/GameReach.h"
#include "libgame/dungeon/solver/Obstacles.h"
#include "libgame/dungeon/solver/StateGraph.h"

#include <QBitArray>

#include <queue>

namespace kostka::dungeon::solver {
namespace {

/// Best-first search: it continues from the state with the most achievements and then wealth, with the macro move that
/// was tried least often. The order only affects speed; given time, it tries everything.
class EndingSearch
{
public:
    enum class End { Victory, Exhausted, CutShort };

    EndingSearch(const Relevance& relevance, ItemDropping itemDropping, const SolverOptions& solverOptions,
                 NodeCounter& meter)
        : m_relevance(relevance)
        , m_solverOptions(solverOptions)
        , m_meter(meter)
        , m_graph(relevance, itemDropping, relevance.needs().luck ? triesOfLuck : 1)
    {
        for (const Offering& offering : offeringsIn(relevance.adventure()))
            m_moneyNeeded += relevance.isWanted(relevance.adventure(), offering.item) ? offering.price : 0;
    }

    End run(const Playthrough& game)
    {
        const StateGraph::Arrival first = m_graph.begin(game);
        if (first.kind == StateGraph::Arrival::Kind::Victory)
            return End::Victory;
        if (first.kind == StateGraph::Arrival::Kind::New)
            welcome(first.state, {});

        while (!m_queue.empty()) {
            if (m_graph.isFull() || !m_meter.spend())
                return End::CutShort;
            if (m_solverOptions.onProgress)
                m_solverOptions.onProgress(m_graph.size());

            const Turn turn = m_queue.top();
            m_queue.pop();
            if (take(turn))
                return End::Victory;
        }
        return End::Exhausted;
    }

    const StateGraph& graph() const { return m_graph; }
    const std::vector<MacroMove>& winningMacroMoves() const { return m_winningMacroMoves; }

private:
    static constexpr int triesOfLuck = 24;

    struct Turn
    {
        qsizetype progress = 0;
        int tries = 0;
        StateId state;
        qint64 wealth = 0;

        bool operator<(const Turn& other) const
        {
            return std::tie(progress, wealth, other.tries, other.state) <
                   std::tie(other.progress, other.wealth, tries, state);
        }
    };

    struct Notes
    {
        QBitArray achieved; ///< on the way here, by the numbers of m_achievements
        bool mayFinish = false;
    };

    /// Returns whether the game is won.
    bool take(Turn turn)
    {
        StateGraph::OpenState& opening = m_graph.opening(turn.state);
        const auto next = std::ranges::min_element(
            opening.macroMoves, {}, [&](const MacroMove& macroMove) { return rankOf(macroMove, opening); });
        if (next == opening.macroMoves.end() || (triesOf(*next) > 0 && !mayFinish(turn.state))) {
            m_notes[size_t(turn.state.value)] = {};
            m_graph.close(turn.state);
            return false;
        }

        // Other states may have tried this macro move since this entry was queued. If so, queue it again with the new
        // count.
        const MacroMove macroMove = *next;
        const bool isStale = triesOf(macroMove) > turn.tries;
        turn.tries = triesOf(macroMove);
        m_queue.push(turn);
        if (isStale)
            return false;

        opening.macroMoves.erase(next);
        ++m_tries[macroMove];

        const StateGraph::Arrival arrival = m_graph.follow(turn.state, macroMove);

        if (arrival.kind == StateGraph::Arrival::Kind::New)
            welcome(arrival.state, m_notes[size_t(turn.state.value)].achieved);
        if (arrival.kind != StateGraph::Arrival::Kind::Victory)
            return false;

        m_winningMacroMoves = m_graph.macroMovesTo(turn.state);
        m_winningMacroMoves.push_back(macroMove);
        return true;
    }

    void welcome(StateId id, QBitArray achieved)
    {
        StateGraph::OpenState& opening = m_graph.opening(id);

        // Reaching a place with something to do also counts as an achievement.
        std::vector<Hash> achievements = std::exchange(opening.achievements, {});
        for (const MacroMove& macroMove : opening.macroMoves) {
            if (macroMove.verb < MacroMoveKind::Drop && macroMove.verb != MacroMoveKind::Take)
                achievements.push_back(hashOf(
                    {macroMove.map.value, macroMove.place.sector.value, macroMove.monster.value, macroMove.answer}));
        }

        for (const Hash achievement : achievements) {
            const qsizetype number = m_achievements.try_emplace(achievement, std::ssize(m_achievements)).first->second;
            achieved.resize(std::max(achieved.size(), number + 1));
            achieved.setBit(number);
        }

        if (!m_relevance.needs().exactMoney)
            std::erase_if(opening.macroMoves, isWaste);
        m_queue.push({achieved.count(true), 0, id, wealthOf(opening.game.world())});
        m_notes.push_back({achieved});
    }

    static bool isWaste(const MacroMove& macroMove)
    {
        return macroMove.verb == MacroMoveKind::Buy && macroMove.item == anySpareItem;
    }

    /// The money, with what the belongings would fetch. More than all needed wares cost is no better.
    qint64 wealthOf(const World& world) const
    {
        qint64 wealth = world.money;
        for (const ItemId item : m_moneyNeeded > 0 ? belongingsOf(world) : QList<ItemId>())
            wealth += worthOf(world.adventure, item);
        return std::min(wealth, m_moneyNeeded);
    }

    int triesOf(const MacroMove& macroMove) const
    {
        // Giving up a needed item or wasting money seldom helps, so it is tried later.
        using enum MacroMoveKind;
        const bool givesUp = macroMove.verb == Drop || macroMove.verb == Throw || macroMove.verb == Sell;
        const bool isSacrifice = isWaste(macroMove) || (givesUp && macroMove.item != anySpareItem);
        const auto found = m_tries.find(macroMove);
        return (found == m_tries.end() ? 0 : found->second) + (isSacrifice ? 2 : 0);
    }

    /// Steps come after all else, so that nothing is left behind a one-way door.
    std::tuple<int, bool, int> rankOf(const MacroMove& macroMove, const StateGraph::OpenState& opening) const
    {
        const auto site = siteOf(macroMove, opening.game.world(), opening.region);
        return {triesOf(macroMove), macroMove.verb == MacroMoveKind::Step || macroMove.verb == MacroMoveKind::Wait,
                opening.region.distanceTo(site->sector)};
    }

    bool mayFinish(StateId id)
    {
        bool& known = m_notes[size_t(id.value)].mayFinish;
        known = known || reachFrom(m_graph.opening(id).game.world(), m_relevance).mayFinish();
        return known;
    }

    const Relevance& m_relevance;
    const SolverOptions& m_solverOptions;
    NodeCounter& m_meter;
    StateGraph m_graph;

    std::priority_queue<Turn> m_queue;
    std::vector<Notes> m_notes; ///< by StateId
    std::map<MacroMove, int> m_tries;
    std::unordered_map<Hash, qsizetype> m_achievements;
    std::vector<MacroMove> m_winningMacroMoves;
    qint64 m_moneyNeeded = 0;
};

/// Pillars are left out, because they are not meant to be entered.
QList<Location> sectorsBeyond(const OptimisticReach& reach, const Adventure& adventure)
{
    QList<Location> sectors;
    for (MapId map; map.value < adventure.maps.size(); ++map.value) {
        adventure.map(map).forEachSector([&](SectorId id, const Sector& sector) {
            const bool isScenery = sector.type == SectorType::Pillar || sector.type == SectorType::DeadlyPillar;
            if (!isScenery && !reach.mayEnter(map, id))
                sectors.append({map, id});
        });
    }
    return sectors;
}

/// Why a search that has tried everything still proves nothing. Empty if it does.
Text doubtAbout(const EndingSearch& search, const Relevance& relevance)
{
    if (relevance.needs().luck)
        return translate("DungeonProof", "No way was found, but with other luck there may be one.");
    if (relevance.allowsFlight() || relevance.flagsOfSpells().any())
        return translate("DungeonProof", "No way was found without magic, but with it there may be one.");
    if (!relevance.untriedHooks().empty())
        return translate("DungeonProof", "No way was found, but a game event may open one.");
    if (std::ranges::any_of(relevance.adventure().maps, &Map::partyMaySplit))
        return translate("DungeonProof",
                         "No way was found for a party that keeps together, but if it splits up there may be one.");
    if (!search.graph().thwartedWay().empty())
        return translate("DungeonProof",
                         "No way was found, but something got in the way of the search, so there may be one.");
    return {};
}

void refute(Solution& solution, const Relevance& relevance, const IsReached& isStoodIn, const std::stop_token& stop)
{
    solution.verdict = Verdict::Unfinishable;
    if (endingsOf(relevance).isEmpty()) {
        solution.summary = translate("DungeonProof", "The dungeon cannot be finished, because it has no ending. "
                                                     "Give a side the line “End the game”.");
        return;
    }
    solution.summary = translate("DungeonProof", "The dungeon cannot be finished.");
    solution.obstacles = obstaclesIn(relevance, isStoodIn, stop);
}

void searchFor(Solution& solution, const Relevance& relevance, const SolverOptions& solverOptions, NodeCounter& meter)
{

    for (const ItemDropping itemDropping : {ItemDropping::Never, ItemDropping::Allowed}) {
        EndingSearch search(relevance, itemDropping, solverOptions, meter);
        const EndingSearch::End end = search.run(relevance.beginning());
        solution.states += search.graph().size();

        if (end == EndingSearch::End::Victory) {
            solution.verdict = Verdict::Finishable;
            solution.macroMoves =
                withoutDetours(relevance, search.winningMacroMoves(), itemDropping, solverOptions.stop);
            solution.walkthrough = Walkthrough::of(relevance, solution.macroMoves);
            solution.summary = translate("DungeonProof", "The dungeon can be finished. Moves in the walkthrough: %1.")
                                   .arg(solution.walkthrough.moves.size());
            return;
        }
        if (end == EndingSearch::End::CutShort) {
            solution.hindrances = limitsMetBy(search.graph(), meter, solverOptions.budget, solverOptions.stop);
            return;
        }
        if (itemDropping == ItemDropping::Never && !relevance.needs().items.empty())
            continue;

        solution.summary = doubtAbout(search, relevance);
        solution.hindrances = doubtsAbout(relevance) + thwartedIn(search.graph());
        if (solution.summary.isEmpty())
            refute(
                solution, relevance, [&](MapId map, SectorId id) { return search.graph().hasVisited(map, id); },
                solverOptions.stop);
        return;
    }
}

} // namespace

Result<Solution> solve(const Adventure& adventure, const SolverOptions& solverOptions)
{
    return Playthrough::begin(adventure, solverOptions.random, {.peaceful = true}).map([&](const Playthrough& game) {
        NodeCounter meter(solverOptions.budget, solverOptions.stop);
        Solution solution;
        for (const WeightSources weightSources : {WeightSources::AtHand, WeightSources::All}) {
            solution = {.summary = translate("DungeonProof", "The search was cut short, and proves nothing."),
                        .states = solution.states,
                        .weightSources = weightSources};
            const Relevance relevance(game, weightSources, solverOptions.stop);
            if (solverOptions.stop.stop_requested())
                break;
            const OptimisticReach reach = reachFrom(game.world(), relevance);
            solution.assumptions = assumptionsFor(relevance);
            solution.cutOff = sectorsBeyond(reach, adventure);
            const auto mayStandIn = [&](MapId map, SectorId id) { return reach.mayStandIn(map, id); };
            if (reach.mayFinish())
                searchFor(solution, relevance, solverOptions, meter);
            else
                refute(solution, relevance, mayStandIn, solverOptions.stop);
            if (solution.verdict == Verdict::Finishable || meter.isSpent() || !relevance.passesOverWeights())
                break;
        }
        return solution;
    });
}

Verdict verdictFrom(const Playthrough& game, const Relevance& relevance, const SolverOptions& solverOptions)
{
    NodeCounter meter(solverOptions.budget, solverOptions.stop);
    EndingSearch search(relevance, ItemDropping::Never, solverOptions, meter);
    const EndingSearch::End end = search.run(game);
    if (end == EndingSearch::End::Victory)
        return Verdict::Finishable;
    return end == EndingSearch::End::Exhausted ? Verdict::Unfinishable : Verdict::Undecided;
}

} // namespace kostka::dungeon::solver
