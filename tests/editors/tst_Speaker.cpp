#include "editors/common/Editor.h"
#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/files/SoundFile.h"
#include "libgame/audio/synth/Synthesiser.h"
#include "libgame/dungeon/media/Sounds.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"
#include "tests/support/TestFiles.h"

#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include <mutex>

namespace kostka::test {

/// The real window, with an ear in place of the sound device.
class TestSpeaker : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    struct Tape
    {
        std::mutex mutex;
        Samples samples;
        std::atomic<bool> isSounding = false;
    };

    /// Hears ten times as fast as time goes, and leaves out the silences.
    class Ear : public SoundOutput
    {
    public:
        Ear(audio::Mixer& mixer, Tape& tape)
        {
            m_timer.start(10);
            m_timer.callOnTimeout([&mixer, &tape] {
                const std::scoped_lock lock(tape.mutex);
                for (int blocks = 0; blocks < 20 && (tape.isSounding = mixer.prepare()); ++blocks)
                    std::ranges::copy(mixer.render(), std::back_inserter(tape.samples));
            });
        }

        void wake() override {}

    private:
        QTimer m_timer;
    };

    std::optional<Home> m_home;
    Tape m_tape;
    std::optional<DungeonApp> m_app;
    std::atomic<int> m_outputsMade = 0;

    Speaker& speaker() { return m_app->window().speaker(); }

    void start()
    {
        m_app.emplace();
        speaker().plugIn([this](audio::Mixer& mixer, const OnDevice& /*onDevice*/) {
            ++m_outputsMade;
            return std::make_unique<Ear>(mixer, m_tape);
        });
    }

    Samples heard()
    {
        const std::scoped_lock lock(m_tape.mutex);
        return m_tape.samples;
    }

    void forget()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!m_tape.isSounding, patience);
        const std::scoped_lock lock(m_tape.mutex);
        m_tape.samples = {};
    }

    /// One of ours, alone and in the middle.
    static Samples soundOf(const QString& name)
    {
        audio::Mixer mixer;
        mixer.play(mixer.newVoice(), std::make_shared<audio::Clip>(*audio::readClip(
                                         *audio::perform(audio::ownSoundNamed(name)->compose()), INT_MAX)));

        Samples samples;
        while (mixer.prepare())
            std::ranges::copy(mixer.render(), std::back_inserter(samples));
        return samples;
    }

    /// Since the last time, that sound and nothing else.
    bool hears(const QString& name)
    {
        const Samples expected = soundOf(name);
        const bool isHeard = QTest::qWaitFor([&] { return heard() == expected; }, patience);
        forget();
        return isHeard;
    }

    /// In the last quarter of a second, on the left.
    double strengthOfLatest(double pitch)
    {
        constexpr size_t frames = audio::mixRate / 4;

        const std::scoped_lock lock(m_tape.mutex);
        const Samples& all = m_tape.samples;
        return all.size() < 2 * frames ? 0 : strengthOf(pitch, channelOf({all.end() - 2 * frames, all.end()}, 0));
    }

    void command(const QString& words)
    {
        m_app->fill("command", words);
        m_app->press(Qt::Key_Return);
    }

    void addSound(const QString& name, const QByteArray& bytes)
    {
        m_app->click("add-sounds");
        m_app->chooseFile(written(m_home->file(name), bytes));
    }

    bool isListening() { return m_app->find<QToolButton>("file.listen").isChecked(); }

private slots:
    void init()
    {
        m_home.emplace();
        Settings().setOptionsOf(SoundOptions::key, SoundOptions{100, 100});
        m_outputsMade = 0;
        start();
    }

    void cleanup()
    {
        m_app.reset();
        m_tape.isSounding = false;
        forget();
    }

    void everyCueHasItsSound()
    {
        auto& editor = m_app->find<Editor>();
        int cue = 0;
        for (const char* name :
             {"refusal", "win", "loss", "line", "box", "engine", "boots", "shot", "hit", "turn", "expiry"}) {
            emit editor.cued(Cue(cue++));
            QVERIFY2(hears(name), name);
        }
    }

    void theTrackerSoundsTurnsAndExpiries()
    {
        m_app->showTab("combat");
        QList<Cue> cues;
        connect(&m_app->find<Editor>(), &Editor::cued, this, [&](Cue cue) { cues << cue; });

        for (const char* words : {"add Ann hp 9 init 20", "add Bob hp 9 init 5", "start"})
            command(words);
        QVERIFY(hears("turn"));

        for (const char* words : {"effect Poison on Bob rounds 1", "damage Bob 1", "next", "next", "undo"})
            command(words);
        QCOMPARE(cues, (QList{Cue::Turn, Cue::Turn, Cue::Turn, Cue::Expiry}));
        m_app->find<Editor>().disconnect(this);
    }

    void thePreferencesSetTheVolumesAndAreRemembered()
    {
        m_app->click("preferences");
        QTest::keyClick(&m_app->find<QSlider>("music"), Qt::Key_Home);
        for (int percent = 100; percent > 50; percent -= 10)
            QTest::keyClick(&m_app->find<QSlider>("effects"), Qt::Key_PageDown);
        QTRY_VERIFY_WITH_TIMEOUT(!heard().empty(), patience);

        m_app.reset();
        m_tape.isSounding = false;
        forget();
        start();
        QVERIFY(speaker().options() == (SoundOptions{50, 0}));

        // Half way is a quarter as strong.
        const Samples full = soundOf("win");
        speaker().play(Cue::Win);
        QTRY_COMPARE_WITH_TIMEOUT(heard().size(), full.size(), patience);
        QVERIFY(std::abs(peakOf(heard()) - peakOf(full) / 4) <= 1);
    }

    void mutedItOpensNoDevice()
    {
        m_app->click("preferences");
        m_app->tick("muted");
        m_app.reset();
        m_outputsMade = 0;

        // The audio thread makes the output, so it is given time and then joined.
        start();
        speaker().play(Cue::Win);
        QTest::qWait(200);
        m_app.reset();
        QCOMPARE(m_outputsMade.load(), 0);

        start();
        speaker().play(Cue::Win);
        m_app->press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(m_app->statusBar(), "The sound is on.");
        speaker().play(Cue::Box);
        QVERIFY(hears("box"));
        QCOMPARE(m_outputsMade.load(), 1);
    }

    void aSoundIsPickedPreviewedAndHeardInPlay()
    {
        m_app->clickPlan({0.5, 0.05});
        m_app->addLine("play a sound");
        m_app->choose("file.sound", "Flute");

        m_app->click("listen");
        QVERIFY(hears("flute"));
        QTRY_VERIFY_WITH_TIMEOUT(!isListening(), patience);

        m_app->press(Qt::Key_M, Qt::ControlModifier);
        m_app->click("listen");
        QVERIFY(!isListening() && m_app->statusBar().startsWith("The sound is off."));
        m_app->press(Qt::Key_M, Qt::ControlModifier);

        m_app->click("play");
        m_app->press(Qt::Key_Up);
        QTRY_VERIFY_WITH_TIMEOUT(peakOf(heard()) > 2000, patience);
    }

    void aFileIsAddedAndRepeatedFromTheLinesForm()
    {
        m_app->clickPlan({0.5, 0.05});
        m_app->addLine("play a sound");
        const auto line = [this] {
            return std::get<dungeon::op::PlaySound>(m_app->map().side(m_app->at(0, 0)).program.first().multiaction);
        };

        m_app->click("add-file");
        m_app->chooseFile(written(m_home->file("hum.wav"), audio::writeWav(sineClip(500, 8000, 800, 8000))));
        QCOMPARE(line().file, "hum.wav");

        m_app->tick("repeat-sound");
        QVERIFY(line().repeats());
        m_app->tick("more-of-sound");
        m_app->fill("loop_end", "0");
        m_app->press(Qt::Key_Tab);
        QVERIFY(!line().repeats() && !m_app->find<QAbstractButton>("repeat-sound").isChecked());
    }

    void anAuthorsMusicPlaysWhileTheGameIsShown()
    {
        const QByteArray hum = audio::writeWav(sineClip(500, 8000, 20 * 8000, 8000));
        m_app->click("library");
        m_app->turnTo("library-tabs", "Pictures and Sounds");
        addSound("cut.wav", hum.chopped(100));
        QVERIFY(m_app->banner().contains("cut.wav: The sound file is cut off"));

        addSound("my hum.wav", hum);
        m_app->clickRow("assets", 0);
        m_app->click("listen");
        QTRY_VERIFY_WITH_TIMEOUT(strengthOfLatest(500) > 5000, patience);
        m_app->click("stop");
        forget();

        m_app->turnTo("inspector", "Map");
        m_app->chooseFromMenu("add-piece", "crypt");
        m_app->chooseFromMenu("add-piece", "my hum.wav");
        m_app->click("piece-up");
        m_app->choose("playlist.play-order", "In this order");
        QCOMPARE(m_app->rowsOf("playlist.pieces"), (QStringList{"my hum.wav", "The Crypt"}));
        QCOMPARE(storedText(m_app->map(), dungeon::playlistText), "FORWARD \"my hum.wav\" crypt");

        for (const char* button : {"listen", "play"}) {
            m_app->click(button);
            QTRY_VERIFY_WITH_TIMEOUT(strengthOfLatest(500) > 7000, patience);

            m_app->showTab("combat");
            forget();
            m_app->showTab("dungeon");
        }
        QTRY_VERIFY_WITH_TIMEOUT(strengthOfLatest(500) > 7000, patience);
    }

    void aLineThatChangesThePlaylistHasItsOwnList()
    {
        m_app->clickPlan({0.5, 0.05});
        m_app->addLine("playlist");
        m_app->chooseFromMenu("add-piece", "belfry");
        m_app->chooseFromMenu("add-piece", "depths");
        m_app->click("remove-piece");

        QCOMPARE(m_app->map().texts, (QList<dungeon::MapText>{{dungeon::TextId(1), "RANDOM belfry"}}));
        m_app->click("undo");
        QCOMPARE(m_app->rowsOf("text.pieces"), (QStringList{"The Belfry", "The Depths"}));
    }
};

KOSTKA_TEST(TestSpeaker);

} // namespace kostka::test

#include "tst_Speaker.moc"
