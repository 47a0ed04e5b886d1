#include "tests/bench/Timings.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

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

double timeToPaint(const std::function<void()>& input)
{
    finishPainting();

    QElapsedTimer timer;
    timer.start();
    input();
    finishPainting();
    return double(timer.nsecsElapsed()) / 1e6;
}

void Timings::print() const
{
    std::printf("%-12s %6s %8s %8s %8s\n", "ms", "count", "median", "99%", "worst");
    for (auto [name, times] : m_times) {
        std::ranges::sort(times);
        std::printf("%-12s %6zu %8.1f %8.1f %8.1f\n", qPrintable(name), times.size(), times[times.size() / 2],
                    times[times.size() * 99 / 100], times.back());
    }
}

} // namespace kostka::bench
