#include "tests/support/SoundServer.h"

#include <QDeadlineTimer>

namespace kostka::test {
namespace {

void awaitOrThrow(const std::function<bool()>& isDone, const char* complaint)
{
    for (const QDeadlineTimer deadline(60'000); !isDone(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (deadline.hasExpired())
            throw std::runtime_error(complaint);
    }
}

} // namespace

SoundServer::SoundServer()
{
    QStringList arguments{
        "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"};
    for (const char* sink : {"first", "second"})
        arguments << "-L" << QString("module-null-sink sink_name=%1 rate=%2 norewinds=1").arg(sink).arg(audio::mixRate);
    arguments << "-L" << "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket");

    m_server.setProcessEnvironment(environment());
    m_server.start("pulseaudio", arguments);
    if (!m_server.waitForStarted())
        throw std::runtime_error("pulseaudio does not start");

    awaitOrThrow([this] { return control({"list", "short", "sinks"}).contains("second"); },
                 "pulseaudio does not answer");
    control({"set-default-sink", "first"});
}

SoundServer::~SoundServer()
{
    m_server.terminate();
    m_server.waitForFinished();
}

QProcessEnvironment SoundServer::environment() const
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", m_folder.path());
    environment.insert("XDG_RUNTIME_DIR", m_folder.path());
    environment.insert("PULSE_SERVER", "unix:" + m_folder.filePath("socket"));
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
    return environment;
}

QString SoundServer::control(const QStringList& arguments) const
{
    QProcess process;
    process.setProcessEnvironment(environment());
    process.start("pactl", arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

Recorder::Recorder(const SoundServer& server, const QString& sink)
    : m_thread([this, environment = server.environment(), sink](const std::stop_token& stop) {
        record(environment, sink, stop);
    })
{
    awaitOrThrow([this] { return !samples().empty(); }, "parec records nothing");
}

Samples Recorder::samples() const
{
    const std::scoped_lock lock(m_mutex);
    return m_samples;
}

std::optional<Recorder::Clock::time_point> Recorder::firstSound() const
{
    const std::scoped_lock lock(m_mutex);
    return m_firstSound;
}

void Recorder::restart()
{
    const std::scoped_lock lock(m_mutex);
    m_samples.clear();
    m_firstSound.reset();
}

void Recorder::record(const QProcessEnvironment& environment, const QString& sink, const std::stop_token& stop)
{
    constexpr qint64 bytesOfFrame = 2 * sizeof(qint16);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start("parec", {"--device=" + sink + ".monitor", "--format=s16ne", "--channels=2",
                            QString("--rate=%1").arg(audio::mixRate), "--latency-msec=10"});

    while (!stop.stop_requested() && process.state() != QProcess::NotRunning) {
        process.waitForReadyRead(20);
        const qint64 frames = process.bytesAvailable() / bytesOfFrame;

        Samples more(size_t(2 * frames));
        if (frames > 0)
            process.read(reinterpret_cast<char*>(more.data()), frames * bytesOfFrame);

        const std::scoped_lock lock(m_mutex);
        m_samples.insert(m_samples.end(), more.begin(), more.end());
        if (!m_firstSound && peakOf(more) > 0)
            m_firstSound = Clock::now();
    }
    process.terminate();
    process.waitForFinished();
}

} // namespace kostka::test
