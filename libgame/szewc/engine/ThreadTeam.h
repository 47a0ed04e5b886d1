#pragma once

#include "libgame/core/Budget.h"
#include "libgame/szewc/engine/BoundsTable.h"
#include "libgame/szewc/engine/Graph.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <mutex>

namespace kostka::szewc::engine {

/// Which moves some thread is searching now. A collision only changes the order of work.
using Claims = std::array<std::atomic<quint64>, 4096>;

/// One thread's part in a search. All run the same search, share a table, and keep out of each other's way.
class Worker
{
public:
    /// `claims` is null for one that works alone.
    Worker(BoundsTable& table, Claims* claims, const Budget& budget, std::stop_token stop);

    BoundsTable& table() const { return m_table; }

    /// Counts a node. Once this is false, whatever a search returns is void.
    bool spend() { return ++m_nodes % nodesBetweenChecks == 0 ? m_meter.spend() : !isSpent(); }
    bool isSpent() const { return m_meter.isSpent(); }
    qint64 nodes() const { return m_nodes; }

    /// Tries moves 0 to `count - 1` of a position until one succeeds. Those that another thread is at are put off,
    /// and are mostly in the table by the time they come up again.
    template <class Try>
    bool anyMove(quint64 position, int count, const Try& succeeds)
    {
        constexpr int fewestWorthSharing = 10;
        const bool isShared = m_claims && count >= fewestWorthSharing;

        QVarLengthArray<int, 16> putOff;
        for (int move = 0; move < count && !isSpent(); ++move) {
            // The first move is the likeliest to make the others needless, so all threads join in it.
            const bool needsClaim = isShared && move > 0;
            if (needsClaim && !claim(position + move)) {
                putOff.append(move);
                continue;
            }

            const bool succeeded = succeeds(move);
            if (needsClaim)
                release(position + move);
            if (succeeded)
                return true;
        }
        return std::ranges::any_of(putOff, succeeds);
    }

private:
    static constexpr int nodesBetweenChecks = 32;

    static Budget inChecks(Budget budget);
    bool claim(quint64 move);
    void release(quint64 move);

    BoundsTable& m_table;
    Claims* m_claims;
    NodeCounter m_meter;
    qint64 m_nodes = 0;
};

/// Keeps the first answer that any thread of a thread team comes to.
template <class Answer>
class FirstAnswer
{
public:
    void offer(const std::optional<Answer>& answer)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_answer)
            m_answer = answer;
    }

    /// For when the thread team has finished.
    const std::optional<Answer>& get() const { return m_answer; }

private:
    std::mutex m_mutex;
    std::optional<Answer> m_answer;
};

/// The binary logarithm of the nodes that a budget pays for, roughly.
double bitsWithin(const Budget& budget);

/// Runs `job` on each of the budget's threads, until one of them returns. A budget of nodes gets one thread, to be
/// repeatable. The table grows to suit the graph that is searched. Returns the nodes of all threads.
qint64 runThreadTeam(BoundsTable& table, const Graph& graph, const Budget& budget, const std::stop_token& stop,
                     const std::function<void(Worker&)>& job);

} // namespace kostka::szewc::engine
