#include "editors/combat/phones/server/RateLimit.h"

namespace kostka::combat {

RateLimit::RateLimit(int perSecond, int burst)
    : m_interval(std::chrono::microseconds(std::chrono::seconds(1)) / perSecond)
    , m_burst(burst)
{}

bool RateLimit::allows(const QHostAddress& client, Moment now)
{
    m_busyUntil.removeIf([&](const QHash<QHostAddress, Moment>::iterator& each) { return *each <= now; });

    const Moment busyUntil = m_busyUntil.value(client, now) + m_interval;
    if (busyUntil > now + m_burst * m_interval)
        return false;
    m_busyUntil.insert(client, busyUntil);
    return true;
}

} // namespace kostka::combat
