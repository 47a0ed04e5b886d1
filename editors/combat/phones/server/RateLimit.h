#pragma once

#include <QHash>
#include <QHostAddress>
#include <chrono>

namespace kostka::combat {

/// Lets each client do something at a steady rate, after a first burst.
class RateLimit
{
public:
    using Moment = std::chrono::steady_clock::time_point;

    RateLimit(int perSecond, int burst);

    bool allows(const QHostAddress& client, Moment now = std::chrono::steady_clock::now());

private:
    std::chrono::microseconds m_interval;
    int m_burst;
    QHash<QHostAddress, Moment> m_busyUntil; ///< as if all that it did had come at the steady rate
};

} // namespace kostka::combat
