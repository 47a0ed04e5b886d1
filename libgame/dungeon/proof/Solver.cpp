#include "libgame/dungeon/proof/Solver.h"

#include "libgame/dungeon/proof/Obstacles.h"
#include "libgame/dungeon/proof/StateGraph.h"

#include <QBitArray>

#include <queue>

namespace kostka::dungeon::proof {
namespace {

/// Goes on from the state that has achieved the most, with the deed that has been tried the least.
/// That order only makes it quick: left to itself it tries everything.
class Search
{
public:
    enum class End { Victory, Exhausted, CutShort };

    Search(const Essentials& essentials, Shedding shedding, const Inquiry& inquiry, Meter& meter)
        : m_essentials(essentials)
        , m_inquiry(inquiry)
        , m_meter(meter)
        , m_graph(essentials, shedding, essentials.needs().luck ? triesOfLuck : 1)
    {}

    End run()
    {
        const StateGraph::Arrival first = m_graph.begin();
        if (first.kind == StateGraph::Arrival::Kind::Victory)
            return End::Victory;
        if (first.kind == StateGraph::Arrival::Kind::New)
            welcome(first.state, {});

        while (!m_queue.empty()) {
            if (m_graph.isFull() || !m_meter.spend())
                return End::CutShort;
            if (m_inquiry.onProgress)
                m_inquiry.onProgress(m_graph.size());

            const Turn turn = m_queue.top();
            m_queue.pop();
            if (take(turn))
                return End::Victory;
        }
        return End::Exhausted;
    }

    const StateGraph& graph() const { return m_graph; }
    const std::vector<Deed>& winningDeeds() const { return m_winningDeeds; }
    bool wasThwarted() const { return m_wasThwarted; }

private:
    static constexpr int triesOfLuck = 24;

    struct Turn
    {
        qsizetype progress = 0;
        int tries = 0;
        StateId state;

        bool operator<(const Turn& other) const
        {
            return std::tie(progress, other.tries, other.state) < std::tie(other.progress, tries, state);
        }
    };

    struct Notes
    {
        QBitArray achieved; ///< on the way here, by the numbers of m_achievements
        bool isHopeful = false;
    };

    /// Returns whether the game is won.
    bool take(Turn turn)
    {
        StateGraph::Opening& opening = m_graph.opening(turn.state);
        const auto next =
            std::ranges::min_element(opening.deeds, {}, [&](const Deed& deed) { return rankOf(deed, opening); });
        if (next == opening.deeds.end() || (triesOf(*next) > 0 && !isHopeful(turn.state))) {
            m_notes[size_t(turn.state.value)] = {};
            m_graph.close(turn.state);
            return false;
        }

        // Others may have tried its deeds while it waited.
        const Deed deed = *next;
        const bool isStale = triesOf(deed) > turn.tries;
        turn.tries = triesOf(deed);
        m_queue.push(turn);
        if (isStale)
            return false;

        opening.deeds.erase(next);
        ++m_tries[deed];

        const StateGraph::Arrival arrival = m_graph.follow(turn.state, deed);
        m_wasThwarted = m_wasThwarted || arrival.wasThwarted;
        if (arrival.kind == StateGraph::Arrival::Kind::New)
            welcome(arrival.state, m_notes[size_t(turn.state.value)].achieved);
        if (arrival.kind != StateGraph::Arrival::Kind::Victory)
            return false;

        m_winningDeeds = m_graph.deedsTo(turn.state);
        m_winningDeeds.push_back(deed);
        return true;
    }

    void welcome(StateId id, QBitArray achieved)
    {
        StateGraph::Opening& opening = m_graph.opening(id);

        // A place where there is something to do is an achievement too.
        std::vector<Hash> achievements = std::exchange(opening.achievements, {});
        for (const Deed& deed : opening.deeds) {
            if (deed.verb != Verb::Take && deed.verb != Verb::Drop && deed.verb != Verb::Throw)
                achievements.push_back(
                    hashOf({deed.map.value, deed.place.sector.value, deed.monster.value, deed.answer}));
        }

        for (const Hash achievement : achievements) {
            const qsizetype number = m_achievements.try_emplace(achievement, std::ssize(m_achievements)).first->second;
            achieved.resize(std::max(achieved.size(), number + 1));
            achieved.setBit(number);
        }

        m_queue.push({achieved.count(true), 0, id});
        m_notes.push_back({achieved});
    }

    int triesOf(const Deed& deed) const
    {
        // Parting with something that is wanted is seldom the way.
        const bool isSacrifice = (deed.verb == Verb::Drop || deed.verb == Verb::Throw) && deed.item != anySpareItem;
        const auto found = m_tries.find(deed);
        return (found == m_tries.end() ? 0 : found->second) + (isSacrifice ? 2 : 0);
    }

    /// Steps come after all else, so that nothing is left behind a one-way door.
    std::tuple<int, bool, int> rankOf(const Deed& deed, const StateGraph::Opening& opening) const
    {
        const auto site = siteOf(deed, opening.game.world(), opening.region);
        return {triesOf(deed), deed.verb == Verb::Step || deed.verb == Verb::Wait,
                opening.region.distanceTo(site->sector)};
    }

    bool isHopeful(StateId id)
    {
        bool& known = m_notes[size_t(id.value)].isHopeful;
        known = known || Hope(m_graph.opening(id).game.world(), m_essentials).mayFinish();
        return known;
    }

    const Essentials& m_essentials;
    const Inquiry& m_inquiry;
    Meter& m_meter;
    StateGraph m_graph;

    std::priority_queue<Turn> m_queue;
    std::vector<Notes> m_notes; ///< by StateId
    std::map<Deed, int> m_tries;
    std::unordered_map<Hash, qsizetype> m_achievements;
    std::vector<Deed> m_winningDeeds;
    bool m_wasThwarted = false;
};

/// Pillars are there to be looked at.
QList<Location> sectorsBeyond(const Hope& hope, const Adventure& adventure)
{
    QList<Location> sectors;
    for (MapId map; map.value < adventure.maps.size(); ++map.value) {
        adventure.map(map).forEachSector([&](SectorId id, const Sector& sector) {
            const bool isScenery = sector.type == SectorType::Pillar || sector.type == SectorType::DeadlyPillar;
            if (!isScenery && !hope.mayEnter(map, id))
                sectors.append({map, id});
        });
    }
    return sectors;
}

/// Why a search that has tried everything still proves nothing. Empty if it does.
Text doubtAbout(const Search& search, const Essentials& essentials)
{
    if (essentials.needs().luck)
        return translate("DungeonProof", "No way was found, but with other luck there may be one.");
    if (essentials.allowsFlight() || essentials.flagsOfSpells().any())
        return translate("DungeonProof", "No way was found without magic, but with it there may be one.");
    if (std::ranges::any_of(essentials.adventure().maps, &Map::partyMaySplit))
        return translate("DungeonProof",
                         "No way was found for a party that keeps together, but if it splits up there may be one.");
    if (search.wasThwarted())
        return translate("DungeonProof",
                         "No way was found, but something got in the way of the search, so there may be one.");
    return {};
}

void refute(Solution& solution, const Essentials& essentials, const IsReached& isStoodIn, const std::stop_token& stop)
{
    solution.verdict = Verdict::Unfinishable;
    if (endingsOf(essentials).isEmpty()) {
        solution.summary = translate("DungeonProof", "The dungeon cannot be finished, because it has no ending. "
                                                     "Give a side the line “End the game”.");
        return;
    }
    solution.summary = translate("DungeonProof", "The dungeon cannot be finished.");
    solution.obstacles = obstaclesIn(essentials, isStoodIn, stop);
}

void searchFor(Solution& solution, const Essentials& essentials, const Inquiry& inquiry)
{
    Meter meter(inquiry.budget, inquiry.stop);

    for (const Shedding shedding : {Shedding::Never, Shedding::Allowed}) {
        Search search(essentials, shedding, inquiry, meter);
        const Search::End end = search.run();
        solution.states += search.graph().size();

        if (end == Search::End::Victory) {
            solution.verdict = Verdict::Finishable;
            solution.deeds = withoutDetours(essentials, search.winningDeeds(), shedding, inquiry.stop);
            solution.walkthrough = Walkthrough::of(essentials, solution.deeds);
            solution.summary = translate("DungeonProof", "The dungeon can be finished. Moves in the walkthrough: %1.")
                                   .arg(solution.walkthrough.moves.size());
            return;
        }
        if (end == Search::End::CutShort)
            return;
        if (shedding == Shedding::Never && !essentials.needs().items.empty())
            continue;

        solution.summary = doubtAbout(search, essentials);
        if (solution.summary.isEmpty())
            refute(
                solution, essentials, [&](MapId map, SectorId id) { return search.graph().hasVisited(map, id); },
                inquiry.stop);
        return;
    }
}

} // namespace

Result<Solution> solve(const Adventure& adventure, const Inquiry& inquiry)
{
    return Playthrough::begin(adventure, inquiry.random, {.peaceful = true}).map([&](const Playthrough& game) {
        Solution solution{.summary = translate("DungeonProof", "The search was cut short, and proves nothing.")};

        const Essentials essentials(game, inquiry.stop);
        if (inquiry.stop.stop_requested())
            return solution;

        const Hope hope(game.world(), essentials);
        solution.assumptions = assumptionsFor(essentials);
        solution.cutOff = sectorsBeyond(hope, adventure);

        if (hope.mayFinish())
            searchFor(solution, essentials, inquiry);
        else
            refute(
                solution, essentials, [&](MapId map, SectorId id) { return hope.mayStandIn(map, id); }, inquiry.stop);
        return solution;
    });
}

} // namespace kostka::dungeon::proof
