#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

namespace kostka {

/// Watches which sink is PulseAudio's default, and so PipeWire's. Qt 6.4 keeps to the one that it saw first.
class PulseDefault
{
public:
    /// Is given the id of the sink's `QAudioDevice`, on a thread of libpulse. Built without libpulse, it is never
    /// called.
    using OnChange = std::function<void(const QByteArray&)>;

    explicit PulseDefault(OnChange onChange);
    ~PulseDefault();

private:
    struct Connection;
    std::unique_ptr<Connection> m_connection;
};

} // namespace kostka
