// Times Kostka and ksquares from launch to a painted window, and measures their memory and what they use while idle.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"
#include "tests/support/Screen.h"
#include "tests/support/SoundServer.h"

#include <QCoreApplication>
#include <QSettings>
#include <QThread>

#include <cstdio>
#include <list>

namespace kostka::bench::startup {
namespace {

constexpr int launches = 15;
constexpr int idleSeconds = 5;

/// A program with a home of its own, and what was measured of it.
class Contender
{
public:
    /// `tab` is the one that Kostka reopens.
    Contender(QString name, QString program, const QString& tab = {})
        : m_name(std::move(name))
        , m_program(std::move(program))
    {
        QSettings(m_home.filePath(".config/kostka/kostka.conf"), QSettings::IniFormat).setValue("window/tab", tab);
    }

    /// Fills the caches, and then watches the idle window.
    void warmUp(const test::Screen& screen)
    {
        launch(screen);
        QThread::sleep(2);

        const double before = processorMilliseconds(m_process.processId());
        QThread::sleep(idleSeconds);
        m_idleMilliseconds = processorMilliseconds(m_process.processId()) - before;
        stop(screen);
    }

    void measure(const test::Screen& screen)
    {
        m_milliseconds.push_back(launch(screen));
        QThread::msleep(400);
        m_mebibytes.push_back(mebibytesOf(m_process.processId(), "VmRSS"));
        stop(screen);
    }

    void report() const
    {
        const auto [fastest, slowest] = std::ranges::minmax(m_milliseconds);
        std::printf("| %s | %.0f (%.0f to %.0f) | %.0f | %.1f |\n", qPrintable(m_name), median(m_milliseconds), fastest,
                    slowest, median(m_mebibytes), m_idleMilliseconds);
    }

private:
    double launch(const test::Screen& screen)
    {
        QProcessEnvironment environment;
        environment.insert("DISPLAY", screen.display());
        environment.insert("LANG", "C.UTF-8");
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"));
        environment.insert("PULSE_SERVER", qEnvironmentVariable("PULSE_SERVER"));
        m_process.setProcessEnvironment(environment);

        const double start = wallClock();
        m_process.start(m_program, {});

        while (!screen.isPainted()) {
            if (wallClock() - start > 20'000)
                throw std::runtime_error(m_program.toStdString() + " paints no window");
            QThread::msleep(1);
        }
        return wallClock() - start;
    }

    void stop(const test::Screen& screen)
    {
        m_process.terminate();
        m_process.waitForFinished();
        while (screen.isPainted())
            QThread::msleep(1);
    }

    QString m_name;
    QString m_program;
    QTemporaryDir m_home;
    QProcess m_process;
    std::vector<double> m_milliseconds;
    std::vector<double> m_mebibytes;
    double m_idleMilliseconds = 0;
};

void compare(const QString& kostka, const QString& ksquares)
{
    const test::Screen screen;
    const test::SoundServer sound;
    qputenv("PULSE_SERVER", sound.environment().value("PULSE_SERVER").toLocal8Bit());

    std::list<Contender> contenders;
    contenders.emplace_back("ksquares", ksquares);
    for (const QString& tab : test::tabKeys())
        contenders.emplace_back("Kostka, " + tab + " tab", kostka, tab);

    for (Contender& contender : contenders)
        contender.warmUp(screen);

    // In turns, so that a busy moment of the machine hits all alike.
    for (int round = 0; round < launches; ++round) {
        for (Contender& contender : contenders)
            contender.measure(screen);
    }

    std::printf("| Program | Launch to paint, ms | Resident, MiB | CPU in %d idle s, ms |\n|---|---|---|---|\n",
                idleSeconds);
    for (const Contender& contender : contenders)
        contender.report();
}

void start(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 3)
        throw std::runtime_error("give the paths of kostka and ksquares");
    compare(argv[1], argv[2]);
}

const bool isEnlisted = bench::enlist("startup", start);

} // namespace
} // namespace kostka::bench::startup
