#include "libgame/dungeon/solver/StateGraph.h"

#include "libgame/dungeon/solver/MacroMovePlayer.h"

namespace kostka::dungeon::solver {
namespace {

/// A high estimate of the bytes that a game does not share with the one that it was copied from.
qint64 bytesOfOpeningIn(const World& world)
{
    constexpr qint64 forAnyGame = 48 * 1024;
    constexpr qint64 forSector = 32;

    qint64 most = 0;
    for (qsizetype i = 0; i < world.mapStates.size(); ++i) {
        const Map& map = world.adventure.maps[i];
        most = std::max(most, forSector * map.sectors.size() + qint64(sizeof(Pile)) * map.piles.size() +
                                  qint64(sizeof(Monster)) * world.mapStates[i].monsters.size());
    }
    return forAnyGame + most;
}

} // namespace

StateGraph::StateGraph(const Relevance& relevance, ItemDropping itemDropping, int tries)
    : m_relevance(relevance)
    , m_itemDropping(itemDropping)
    , m_tries(tries)
    , m_bytesOfOpening(bytesOfOpeningIn(relevance.beginning().world()))
{
    for (const Map& map : relevance.adventure().maps)
        m_visited.emplace_back(size_t(map.sectors.size()));
}

StateGraph::Arrival StateGraph::begin(Playthrough game)
{
    MacroMovePlayer(game, m_relevance).comeToRest();
    return admit(std::move(game), {}, {});
}

StateGraph::Arrival StateGraph::follow(StateId from, const MacroMove& macroMove)
{
    Playthrough game = opening(from).game;
    const bool isDone = MacroMovePlayer(game, m_relevance).carryOut(macroMove, opening(from).region);

    Arrival arrival = admit(std::move(game), from, macroMove);
    arrival.wasThwarted = !isDone;
    if (!isDone && m_thwartedWay.empty()) {
        m_thwartedWay = macroMovesTo(from);
        m_thwartedWay.push_back(macroMove);
    }
    return arrival;
}

StateGraph::Arrival StateGraph::admit(Playthrough game, StateId parent, const MacroMove& macroMove)
{
    const World& world = game.world();
    if (world.isOver())
        return {world.finished ? Arrival::Kind::Victory : Arrival::Kind::Death};

    Region region(world, m_relevance);
    Fingerprint print = Fingerprint::of(world, m_relevance, region);

    // Dominance: a state with more time left and fewer wounds can do all that the other can.
    int visits = 0;
    for (auto [each, end] = m_byKey.equal_range(print.key); each != end; ++each) {
        const State& known = m_states[size_t(each->second.value)];
        if (known.timeLeft >= print.timeLeft && known.wounds <= print.wounds &&
            (++visits == m_tries || known.dice == world.random))
            return {Arrival::Kind::Known, each->second};
    }

    for (const SectorId id : region.sectors())
        m_visited[size_t(world.mapIndex)][size_t(id.value)] = true;

    // The sample thins out as the search grows, so that it costs little.
    if (size() >= m_nextSample) {
        m_nextSample = size() + 1 + size() / 32;
        m_variety.add(Fingerprint::partsOf(world, m_relevance, region));
    }
    const StateId id(int(m_states.size()));
    const Random dice = world.random;
    std::vector<MacroMove> macroMoves = macroMovesIn(world, m_relevance, region, m_itemDropping);

    m_byKey.insert({print.key, id});
    m_states.push_back({parent, macroMove,
                        std::make_unique<OpenState>(OpenState{std::move(game), std::move(region), std::move(macroMoves),
                                                              std::move(print.achievements)}),
                        print.timeLeft, print.wounds, dice});
    ++m_openStates;
    return {Arrival::Kind::New, id};
}

void StateGraph::close(StateId id)
{
    m_states[size_t(id.value)].opening.reset();
    --m_openStates;
}

bool StateGraph::isFull() const
{
    constexpr qint64 mostBytes = qint64(640) * 1024 * 1024;
    constexpr qint64 bytesOfState = 256;

    return m_openStates * m_bytesOfOpening + size() * bytesOfState > mostBytes;
}

std::vector<MacroMove> StateGraph::macroMovesTo(StateId id) const
{
    std::vector<MacroMove> macroMoves;
    for (; id != StateId(); id = m_states[size_t(id.value)].parent)
        macroMoves.push_back(m_states[size_t(id.value)].macroMove);
    std::ranges::reverse(macroMoves);
    return macroMoves;
}

} // namespace kostka::dungeon::solver
