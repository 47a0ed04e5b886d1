#include "libgame/dungeon/proof/DeadEnds.h"

#include "libgame/dungeon/play/Engine.h"
#include "libgame/dungeon/proof/Hope.h"
#include "libgame/dungeon/proof/StateGraph.h"

namespace kostka::dungeon::proof {
namespace {

/// Tries every deed in every state, and then works back from the endings.
class Census
{
public:
    struct Link
    {
        StateId from;
        StateId to;
        int deed = 0; ///< an index into m_deeds
    };

    explicit Census(const Essentials& essentials)
        : m_essentials(essentials)
        , m_graph(essentials, Shedding::Never)
        , m_isInDoubt(essentials.needs().luck || essentials.allowsFlight() || essentials.flagsOfSpells().any())
    {}

    /// The walkthrough comes first, so that a search that is cut short has seen the whole dungeon.
    void run(const std::vector<Deed>& walkthrough, const Inquiry& inquiry)
    {
        StateGraph::Arrival arrival = m_graph.begin();
        note(arrival);
        for (auto deed = walkthrough.begin(); deed != walkthrough.end() && arrival.kind >= Kind::Known; ++deed)
            arrival = follow(arrival.state, *deed);

        Meter meter(inquiry.budget, inquiry.stop);
        for (StateId id; id.value < m_graph.size() && !m_graph.isFull() && !meter.isSpent(); ++id.value) {
            if (inquiry.onProgress)
                inquiry.onProgress(m_graph.size());
            expand(id, meter);
        }
    }

    qsizetype size() const { return m_graph.size(); }
    bool isComplete() const { return std::ranges::none_of(m_states, &State::isUncertain); }

    /// One for each deed, in the order of finding.
    std::vector<std::vector<Deed>> waysIntoDeadEnds() const
    {
        const std::vector<bool> canFinish = leadingTo([](const State& state) { return state.wins; });
        const std::vector<bool> mayFinish =
            leadingTo([](const State& state) { return state.wins || state.isUncertain; });

        std::set<int> blamed;
        std::vector<std::vector<Deed>> ways;
        for (const auto& [from, to, deed] : m_links) {
            if (canFinish[size_t(from.value)] && !mayFinish[size_t(to.value)] && !m_states[size_t(to.value)].isDying &&
                blamed.insert(deed).second) {
                ways.push_back(m_graph.deedsTo(from));
                ways.back().push_back(m_deeds[size_t(deed)]);
            }
        }
        return ways;
    }

private:
    using Kind = StateGraph::Arrival::Kind;

    struct State
    {
        bool wins = false;       ///< with one more deed
        bool isUncertain = true; ///< it may have a future that is not in the graph
        bool isDying = false;
    };

    void note(const StateGraph::Arrival& arrival)
    {
        if (arrival.kind == Kind::New)
            m_states.push_back({.isDying = Engine::isInHazard(m_graph.opening(arrival.state).game.world())});
    }

    StateGraph::Arrival follow(StateId from, const Deed& deed)
    {
        const StateGraph::Arrival arrival = m_graph.follow(from, deed);
        note(arrival);

        if (arrival.kind == Kind::Victory)
            m_states[size_t(from.value)].wins = true;
        if (arrival.kind >= Kind::Known && arrival.state != from) {
            const auto [entry, isNew] = m_numbers.try_emplace(deed, int(m_deeds.size()));
            if (isNew)
                m_deeds.push_back(deed);
            m_links.push_back({from, arrival.state, entry->second});
        }
        return arrival;
    }

    void expand(StateId id, Meter& meter)
    {
        bool isUncertain = false;
        if (!isHopeless(id)) {
            isUncertain = m_isInDoubt;
            for (const Deed& deed : m_graph.opening(id).deeds)
                isUncertain = !meter.spend() || follow(id, deed).wasThwarted || isUncertain;
        }
        m_states[size_t(id.value)].isUncertain = isUncertain;
        m_graph.close(id);
    }

    /// Asking takes longer than trying the state's deeds, and the graph will tell in the end. So it is asked only where
    /// the graph cannot tell, and after deeds that are new or have done harm before.
    bool isHopeless(StateId id)
    {
        constexpr int timesToTrust = 8;

        int& harmless = m_harmless[m_graph.deedTo(id)];
        if (harmless >= timesToTrust && !m_isInDoubt)
            return false;

        const bool hasHope = Hope(m_graph.opening(id).game.world(), m_essentials).mayFinish();
        harmless = hasHope ? harmless + 1 : INT_MIN;
        return !hasHope;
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

    const Essentials& m_essentials;
    StateGraph m_graph;
    bool m_isInDoubt;

    std::vector<State> m_states; ///< by StateId
    std::vector<Link> m_links;
    std::vector<Deed> m_deeds;
    std::map<Deed, int> m_numbers;
    std::map<Deed, int> m_harmless; ///< how often there was hope after each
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

std::optional<SectorId> pitEnteredBy(const Adventure& adventure, const Deed& deed)
{
    const Map& map = adventure.map(deed.map);
    const auto landing = deed.verb == Verb::Step ? landingBeyond(map, deed.place) : std::nullopt;
    return landing && map.sector(*landing).type == SectorType::Pit ? landing : std::nullopt;
}

} // namespace

DeadEnds findDeadEnds(const Adventure& adventure, const Solution& solution, const Inquiry& inquiry)
{
    constexpr qsizetype mostListed = 100;

    DeadEnds deadEnds;
    if (const auto game = Playthrough::begin(adventure, inquiry.random, {.peaceful = true})) {
        const Essentials essentials(*game, inquiry.stop);
        Census census(essentials);
        if (!inquiry.stop.stop_requested())
            census.run(solution.deeds, inquiry);

        deadEnds.states = census.size();
        deadEnds.isComplete = census.isComplete();

        std::set<std::pair<MapId, SectorId>> pits;
        for (const std::vector<Deed>& way : census.waysIntoDeadEnds()) {
            // A pit is one mistake, from whichever side it is entered.
            if (const auto pit = pitEnteredBy(adventure, way.back()); pit && !pits.emplace(way.back().map, *pit).second)
                continue;

            if (deadEnds.found.size() == mostListed || inquiry.stop.stop_requested()) {
                deadEnds.isComplete = false;
                break;
            }
            deadEnds.found.append({Walkthrough::of(essentials, way)});
        }
        deadEnds.isComplete = deadEnds.isComplete && !inquiry.stop.stop_requested();
    }
    deadEnds.summary = summaryOf(deadEnds);
    return deadEnds;
}

} // namespace kostka::dungeon::proof
