#pragma once

#include <QString>

#include <functional>
#include <map>

namespace kostka::bench {

/// Milliseconds from the start of `input` until the window has painted what came of it.
double timeToPaint(const std::function<void()>& input);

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
