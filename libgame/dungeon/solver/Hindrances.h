#pragma once

#include "libgame/core/Budget.h"
#include "libgame/dungeon/solver/Fingerprint.h"
#include "libgame/dungeon/solver/Walkthrough.h"

#include <map>
#include <set>

/// Puts into words why a search proves nothing.
namespace kostka::dungeon::solver {

class StateGraph;

/// Counts the different values that each part of the state has had in a sample of states.
class StateVariety
{
public:
    void add(const std::vector<StatePart>& state);
    /// What has multiplied the states, the worst first.
    QList<Finding> causes(const Relevance& relevance) const;

private:
    struct Values
    {
        std::set<Hash> different;
        int states = 0; ///< that had the part at all
    };

    std::map<std::tuple<StatePart::Kind, MapId, SectorId, qint64>, Values> m_parts;
    int m_states = 0;
};

/// The limit that has ended a search, and what brought it there.
QList<Finding> limitsMetBy(const StateGraph& graph, const NodeCounter& meter, const Budget& budget,
                           const std::stop_token& stop);
/// The luck and the magic that the search cannot follow.
QList<Finding> doubtsAbout(const Relevance& relevance);
/// The first macro move that could not be carried out, if there was one.
QList<Finding> thwartedIn(const StateGraph& graph);

} // namespace kostka::dungeon::solver
