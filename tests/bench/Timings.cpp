#include "tests/bench/Timings.h"

#include <QCoreApplication>

#include <chrono>
#include <cstdio>
#include <ctime>

namespace kostka::bench {
namespace {

/// Events cause layouts and layouts cause painting, so the queue is emptied several times.
void finishPainting()
{
    for (int pass = 0; pass < 3; ++pass)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

double wallClock()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double processorClock()
{
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

double millisecondsOf(const std::function<void()>& work)
{
    const double start = wallClock();
    work();
    return wallClock() - start;
}

double percentile(std::vector<double> values, size_t percent)
{
    std::ranges::sort(values);
    return values[std::min(values.size() * percent / 100, values.size() - 1)];
}

double median(const std::vector<double>& values)
{
    return percentile(values, 50);
}

double timeToPaint(const std::function<void()>& input)
{
    finishPainting();
    return millisecondsOf([&] {
        input();
        finishPainting();
    });
}

double longestHold(const std::function<void()>& input, double watchedMilliseconds)
{
    finishPainting();
    double longest = millisecondsOf(input);
    for (const double end = wallClock() + watchedMilliseconds; wallClock() < end;)
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
    return longest;
}

void Timings::print() const
{
    std::printf("%-12s %6s %8s %8s %8s\n", "ms", "count", "median", "99%", "worst");
    for (const auto& [name, times] : m_times) {
        std::printf("%-12s %6zu %8.1f %8.1f %8.1f\n", qPrintable(name), times.size(), median(times),
                    percentile(times, 99), percentile(times, 100));
    }
}

} // namespace kostka::bench
