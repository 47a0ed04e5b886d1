#pragma once

#include "tests/support/Signals.h"

#include <QProcess>
#include <QTemporaryDir>

#include <chrono>
#include <mutex>
#include <optional>
#include <thread>

namespace kostka::test {

/// A PulseAudio server of our own, whose sinks "first" and "second" lead nowhere. The first is the default.
class SoundServer
{
public:
    /// Throws if it does not start.
    SoundServer();
    ~SoundServer();

    /// Sends a program to this server and to no other.
    QProcessEnvironment environment() const;

    /// Runs pactl, and returns what it prints.
    QString control(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

/// Records one sink at the mixer's rate and in stereo, on a thread of its own.
class Recorder
{
public:
    using Clock = std::chrono::steady_clock;

    /// Returns once samples are coming, or throws.
    Recorder(const SoundServer& server, const QString& sink);

    Samples samples() const;

    /// When the first sample that is not silent came.
    std::optional<Clock::time_point> firstSound() const;

    void restart();

private:
    void record(const QProcessEnvironment& environment, const QString& sink, const std::stop_token& stop);

    mutable std::mutex m_mutex;
    Samples m_samples;
    std::optional<Clock::time_point> m_firstSound;
    std::jthread m_thread;
};

} // namespace kostka::test
