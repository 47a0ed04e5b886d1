#pragma once

#include "libgame/dungeon/solver/Fingerprint.h"
#include "libgame/dungeon/solver/Hindrances.h"
#include "libgame/dungeon/solver/MacroMoves.h"

#include <unordered_map>

namespace kostka::dungeon::solver {

/// Counted from 0, which is the beginning.
using StateId = Id<struct StateTag>;

/// The states that a search has come upon. Each is a real game, reached by real moves.
class StateGraph
{
public:
    /// What is kept of a state only until all its macro moves have been tried.
    struct OpenState
    {
        Playthrough game;
        Region region;
        std::vector<MacroMove> macroMoves;
        std::vector<Hash> achievements;
    };

    struct Arrival
    {
        enum class Kind { Death, Victory, Known, New };

        Kind kind = Kind::Death;
        StateId state; ///< unless the game is over
        bool wasThwarted = false;
    };

    /// The same state is visited up to `tries` times if its random generator differs.
    StateGraph(const Relevance& relevance, ItemDropping itemDropping, int tries = 1);

    /// Makes the first state, unless the game ends at once.
    Arrival begin(Playthrough game);
    Arrival follow(StateId from, const MacroMove& macroMove);

    qsizetype size() const { return std::ssize(m_states); }
    bool isOpen(StateId id) const { return m_states[size_t(id.value)].opening != nullptr; }
    OpenState& opening(StateId id) { return *m_states[size_t(id.value)].opening; }
    void close(StateId id);
    /// Of a running timer, in ticks; 0 with none.
    int timeLeftIn(StateId id) const { return m_states[size_t(id.value)].timeLeft; }

    /// Whether the open states take up as much memory as a search may have.
    bool isFull() const;

    /// The last macro move, and all macro moves, of the way by which the state was first reached.
    const MacroMove& macroMoveTo(StateId id) const { return m_states[size_t(id.value)].macroMove; }
    std::vector<MacroMove> macroMovesTo(StateId id) const;

    /// Whether the party has stood there in any state.
    bool hasVisited(MapId map, SectorId id) const { return m_visited[size_t(map.value)][size_t(id.value)]; }

    const Relevance& relevance() const { return m_relevance; }
    const StateVariety& variety() const { return m_variety; }
    /// The way to the first macro move that was thwarted, with that move. Empty if there was none.
    const std::vector<MacroMove>& thwartedWay() const { return m_thwartedWay; }

private:
    struct State
    {
        StateId parent;
        MacroMove macroMove;
        std::unique_ptr<OpenState> opening;

        int timeLeft = 0;
        int wounds = 0;
        Random dice;
    };

    Arrival admit(Playthrough game, StateId parent, const MacroMove& macroMove);

    const Relevance& m_relevance;
    ItemDropping m_itemDropping;
    int m_tries;
    std::vector<State> m_states;
    std::unordered_multimap<Hash, StateId> m_byKey;
    std::vector<std::vector<bool>> m_visited; ///< by MapId and SectorId
    StateVariety m_variety;
    qsizetype m_nextSample = 0;
    std::vector<MacroMove> m_thwartedWay;
    qint64 m_openStates = 0;
    qint64 m_bytesOfOpening = 0;
};

} // namespace kostka::dungeon::solver
