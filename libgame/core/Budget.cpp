#include "libgame/core/Budget.h"

namespace kostka {

NodeCounter::NodeCounter(const Budget& budget, std::stop_token stop)
    : m_budget(budget)
    , m_stop(std::move(stop))
{}

bool NodeCounter::spend()
{
    m_spent = m_spent || m_stop.stop_requested() || (m_budget.nodes && m_nodes >= *m_budget.nodes) ||
              (m_budget.time && std::chrono::steady_clock::now() - m_start >= *m_budget.time);
    if (!m_spent)
        ++m_nodes;
    return !m_spent;
}

} // namespace kostka
