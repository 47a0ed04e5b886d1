// Measures what mixing costs, how soon a click is heard, and whether sound has gaps while every core is busy.

#include "libgame/audio/SoundPlayer.h"
#include "libgame/audio/files/SoundFile.h"
#include "libgame/szewc/SzewcComputer.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/App.h"
#include "tests/support/SoundServer.h"

#include <QApplication>
#include <QTest>
#include <QThread>

#include <cstdio>

namespace kostka::bench::sound {
namespace {

using namespace std::chrono_literals;

/// Without qWait(), which would wake the process every few milliseconds.
void letPass(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// One for each voice, each at a rate and a place of its own.
std::vector<audio::Loop> loopsOf(const audio::Sound& sound, int rateStep)
{
    std::vector<audio::Loop> loops;
    for (int i = 0; i < audio::Mixer::voices; ++i) {
        const audio::Placement placement{0.02F, 2 * float(i) / audio::Mixer::voices - 1};
        loops.push_back({QString::number(i), {sound, {placement, rateStep * (20 + i), 0, 0, INT_MAX}}});
    }
    return loops;
}

void measureMixing()
{
    constexpr int seconds = 120;

    audio::Mixer mixer;
    audio::SoundPlayer player(mixer, audio::openSoundFile,
                              [](const Error& error) { qFatal("%s", qPrintable(error.message())); });
    player.setLoops(loopsOf({"engine"}, 1000));
    player.setPlaylist({{{"cloister"}, {"belfry"}}});

    const double start = processorClock();
    for (int block = 0; block < seconds * audio::mixRate / audio::blockFrames; ++block) {
        if (block % 20 == 0)
            player.feedMusic();
        mixer.render();
    }
    std::printf("32 voices and music, mixed and synthesised: %.2f%% of a core\n",
                100 * (processorClock() - start) / (1000 * seconds));
}

void measureProcess(const char* name)
{
    letPass(3s);
    const double before = processorMilliseconds(QCoreApplication::applicationPid());
    letPass(10s);
    std::printf("%s, the whole process: %.2f%% of a core\n", name,
                (processorMilliseconds(QCoreApplication::applicationPid()) - before) / 100);
}

/// From the mouse click on Next Turn until the recorder has the first sample of its chime.
double timeToSound(test::App& app, test::Recorder& recorder)
{
    recorder.restart();
    const auto start = test::Recorder::Clock::now();
    app.click("next");

    if (!QTest::qWaitFor([&] { return recorder.firstSound().has_value(); }))
        throw std::runtime_error("the click is never heard");
    return std::chrono::duration<double, std::milli>(*recorder.firstSound() - start).count();
}

void measureClicks(test::App& app, const test::SoundServer& server)
{
    constexpr int clicks = 20;

    test::Recorder recorder(server, "first");
    Timings timings;
    for (int i = 0; i < clicks; ++i) {
        letPass(2200ms);
        timings.add("Click to sound, device closed", timeToSound(app, recorder));
        letPass(1000ms + i * 1ms);
        timings.add("Click to sound, device playing", timeToSound(app, recorder));
    }
    timings.print();
}

/// In a sine, each sample follows from the two before it. Counts the places where one does not.
int gapsIn(const test::Samples& samples, double pitch)
{
    const double factor = 2 * std::cos(2 * std::numbers::pi * pitch / audio::mixRate);
    constexpr size_t lengthOfOne = audio::mixRate / 20;

    int gaps = 0;
    for (size_t i = 2; i < samples.size(); ++i) {
        const bool isSilent = samples[i] == 0 && samples[i - 1] == 0;
        if (isSilent || std::abs(factor * samples[i - 1] - samples[i - 2] - samples[i]) > 50) {
            ++gaps;
            i += lengthOfOne;
        }
    }
    return gaps;
}

void measureGaps(Speaker& speaker, const test::SoundServer& server)
{
    constexpr double pitch = 500;
    constexpr auto length = 60s;

    const audio::Sound voice{"voice", audio::writeWav(test::sineClip(pitch, 8000, audio::mixRate))};
    const audio::Sound music{"music", audio::writeWav(test::sineClip(pitch, 12'000, 80 * 22'050, 22'050))};
    test::Recorder recorder(server, "first");
    speaker.setBackground(loopsOf(voice, 0), {{music}});
    letPass(1s);
    recorder.restart();

    std::vector<std::jthread> thinkers;
    for (int core = 0; core < QThread::idealThreadCount(); ++core) {
        thinkers.emplace_back([](const std::stop_token& stop) {
            const szewc::Board board =
                szewc::Board::parse("torus 8 8 " + QString(64, u'0') + u' ' + QString(64, u'0')).value();
            while (!stop.stop_requested())
                szewc::SzewcComputer().solve(board, {.time = 5s}, stop);
        });
    }

    const double before = processorMilliseconds(QCoreApplication::applicationPid());
    letPass(length);
    const double cores = (processorMilliseconds(QCoreApplication::applicationPid()) - before) / (length / 1ms);

    const test::Samples left = test::channelOf(recorder.samples(), 0);
    std::printf("Gaps in %.1f s of sound, with %.2f cores thinking: %d\n", double(left.size()) / audio::mixRate, cores,
                gapsIn(left, pitch));
}

void measureSound()
{
    measureMixing();

    const test::SoundServer server;
    qputenv("PULSE_SERVER", server.environment().value("PULSE_SERVER").toLocal8Bit());

    const test::Home home;
    test::App app;
    app.showTab("combat");
    app.click("sample-encounter");

    Speaker& speaker = app.window().speaker();
    speaker.setOptions({});
    speaker.plugIn(makeDeviceOutput);

    speaker.setBackground(loopsOf({"engine"}, 1000), {{{"cloister"}}});
    measureProcess("32 voices and music");
    speaker.setBackground({}, {});
    measureProcess("Idle afterwards");

    measureClicks(app, server);
    measureGaps(speaker, server);
}

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);
    measureSound();
}

const bool isEnlisted = bench::enlist("sound", start);

} // namespace
} // namespace kostka::bench::sound
