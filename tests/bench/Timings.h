#pragma once

#include <QString>

#include <functional>
#include <map>
#include <vector>

namespace kostka::bench {

/// In milliseconds from some moment in the past.
double wallClock();

/// The milliseconds that this process has run, which other programs on its core do not add to.
double processorClock();

/// By the wall clock.
double millisecondsOf(const std::function<void()>& work);

/// `values` must not be empty. 100 gives the largest.
double percentile(std::vector<double> values, size_t percent);
double median(const std::vector<double>& values);

/// Milliseconds from the start of `input` until the window has painted what came of it.
double timeToPaint(const std::function<void()>& input);

/// The longest that the window could not answer, during the input and so long after it.
double longestHold(const std::function<void()>& input, double watchedMilliseconds = 100);

/// The times of several kinds of input.
class Timings
{
public:
    void add(const QString& name, double milliseconds) { m_times[name].push_back(milliseconds); }
    void time(const QString& name, const std::function<void()>& input) { add(name, timeToPaint(input)); }

    /// A table of the median, the 99th percentile and the worst of each.
    void print() const;

private:
    std::map<QString, std::vector<double>> m_times;
};

} // namespace kostka::bench
