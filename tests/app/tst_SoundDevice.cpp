#include "libgame/audio/synth/Score.h"
#include "tests/support/Registry.h"
#include "tests/support/Screen.h"
#include "tests/support/SoundServer.h"
#include "tests/support/TestFiles.h"

#include <QStandardPaths>

namespace kostka::test {

/// The real program, on an X server and a sound server of its own, worked by xdotool.
class TestSoundDevice : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::optional<Screen> m_screen;
    std::optional<SoundServer> m_server;
    QProcess m_program;

    void launch(const QString& program, QProcessEnvironment environment)
    {
        environment.insert("DISPLAY", m_screen->display());
        m_program.setProcessEnvironment(environment);
        m_program.start(program, {dataFile("version-1/ambush.kcombat")});
        QVERIFY(!xdotool({"search", "--sync", "--onlyvisible", "--name", "ambush"}).isEmpty());
    }

    QByteArray xdotool(const QStringList& arguments)
    {
        QProcess process;
        process.setProcessEnvironment(m_program.processEnvironment());
        process.start("xdotool", arguments);
        process.waitForFinished(patience);
        return process.readAllStandardOutput();
    }

    void passTurn() { xdotool({"search", "--onlyvisible", "--name", "ambush", "windowfocus", "--sync", "key", "F5"}); }

    /// The chime of a turn is a G. A busy machine may lose a key or tear a sound, so it tries again.
    bool hearsATurn(const Recorder& recorder)
    {
        const auto hasChime = [&] {
            constexpr size_t window = audio::mixRate / 20;
            const Samples left = channelOf(recorder.samples(), 0);

            for (size_t at = 0; at + window <= left.size(); at += window) {
                const auto part = std::span(left).subspan(at, window);
                const double chime = strengthOf(audio::pitchOf("G4"), part);
                if (chime > 500 && chime > 5 * strengthOf(audio::pitchOf("A4"), part))
                    return true;
            }
            return false;
        };

        for (int attempt = 0; attempt < 30; ++attempt) {
            passTurn();
            if (QTest::qWaitFor(hasChime, 1500))
                return true;
        }
        return false;
    }

    QString streams() const { return m_server->control({"list", "short", "sink-inputs"}); }

    /// A change to the fight shows that the key was taken.
    void playsOnQuietly()
    {
        const auto isModified = [this] {
            passTurn();
            return !xdotool({"search", "--name", R"(ambush.*\*)"}).isEmpty();
        };
        QVERIFY(QTest::qWaitFor(isModified, patience));
        QVERIFY(!m_program.waitForFinished(500));
        QCOMPARE(m_program.readAllStandardError(), "");
    }

private slots:
    void initTestCase()
    {
        for (const char* program : {"pulseaudio", "pactl", "parec", "Xvfb", "xdotool"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("This needs PulseAudio, Xvfb and xdotool, which ./dev test installs.");
        }
        m_screen.emplace();
    }

    void init() { m_server.emplace(); }

    void cleanup()
    {
        m_program.kill();
        m_program.waitForFinished();
        m_server.reset();
    }

    void aMoveIsHeardOnWhicheverDeviceIsTheDefault()
    {
        const Recorder first(*m_server, "first");
        launch(KOSTKA_PROGRAM, m_server->environment());
        QVERIFY(!first.firstSound());
        QVERIFY(hearsATurn(first));

        // Then it lets go of the device.
        QTRY_VERIFY_WITH_TIMEOUT(streams().isEmpty(), patience);

        const Recorder second(*m_server, "second");
        m_server->control({"set-default-sink", "second"});
        QVERIFY(hearsATurn(second));

        // The device is taken away, most likely in the middle of the chime.
        const Recorder again(*m_server, "first");
        m_server->control({"unload-module",
                           m_server->control({"list", "short", "modules"}).section(u'\n', 1, 1).section(u'\t', 0, 0)});
        QVERIFY(!m_server->control({"list", "short", "sinks"}).contains("second"));
        QVERIFY(hearsATurn(again));
    }

    void withNoSoundServerItIsQuietlySilent()
    {
        QProcessEnvironment environment = m_server->environment();
        environment.insert("PULSE_SERVER", environment.value("PULSE_SERVER") + "-that-is-not-there");
        launch(KOSTKA_PROGRAM, environment);
        playsOnQuietly();
    }

    void anInstalledProgramFindsItsModuleAndDoesWithoutOne()
    {
        const QTemporaryDir folder;
        const QDir prefix(folder.path());
        QVERIFY(prefix.mkpath("bin") && prefix.mkpath("lib/kostka") &&
                QFile::copy(KOSTKA_PROGRAM, prefix.filePath("bin/kostka")));

        const Recorder recorder(*m_server, "first");
        launch(prefix.filePath("bin/kostka"), m_server->environment());
        playsOnQuietly();
        QVERIFY(!recorder.firstSound());

        m_program.kill();
        m_program.waitForFinished();
        QVERIFY(QFile::copy(KOSTKA_SOUND_MODULE_PATH,
                            prefix.filePath("lib/kostka/" + QFileInfo(KOSTKA_SOUND_MODULE_PATH).fileName())));
        launch(prefix.filePath("bin/kostka"), m_server->environment());
        QVERIFY(hearsATurn(recorder));
    }
};

KOSTKA_TEST(TestSoundDevice);

} // namespace kostka::test

#include "tst_SoundDevice.moc"
