#pragma once

#include <QtGlobal>

#include <chrono>
#include <optional>
#include <stop_token>

namespace kostka {

/// How much a computer player may think. With neither limit it searches as far as its level does.
struct Budget
{
    std::optional<std::chrono::milliseconds> time;
    std::optional<qint64> nodes; ///< makes a search repeatable
    int threads = 1;             ///< at most
};

/// Counts the nodes of one search, and says when it must end.
class NodeCounter
{
public:
    NodeCounter(const Budget& budget, std::stop_token stop);

    /// Counts a node. False once the budget is spent or a stop was asked for.
    bool spend();

    bool isSpent() const { return m_spent; }
    qint64 nodes() const { return m_nodes; }

private:
    Budget m_budget;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    qint64 m_nodes = 0;
    bool m_spent = false;
};

} // namespace kostka
