#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/synth/Synthesiser.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"

#include <numeric>
#include <set>

namespace kostka::test {

class TestOwnSounds : public QObject
{
    Q_OBJECT

    static Samples samplesOf(const audio::Score& score)
    {
        return audio::readClip(*audio::perform(score), 10 * audio::mixRate)->samples;
    }

private slots:
    void notesAreNamedAsOnAPiano()
    {
        QCOMPARE(audio::pitchOf("A4"), 440.0);
        QCOMPARE(audio::pitchOf("A1"), 55.0);
        QCOMPARE(qRound(audio::pitchOf("C4") * 100), 26'163);
        QCOMPARE(audio::pitchOf("F#3"), audio::pitchOf("Gb3"));
    }

    void aNoteIsInTuneAndAsLoudAsItsScoreSays()
    {
        const Samples samples = samplesOf({{{.length = 0.5, .pitch = 1000, .shape = audio::Envelope::Held}}, 0.25});

        const auto steady = std::span(samples).subspan(audio::mixRate / 20, audio::mixRate / 5);
        QVERIFY(std::abs(strengthOf(1000, steady) - 8192) < 20);
        QVERIFY(strengthOf(995, steady) < 10 && strengthOf(1005, steady) < 10 && strengthOf(2000, steady) < 1);
    }

    void everyEffectIsSoftAndCleanAndUnlikeTheOthers()
    {
        std::set<QString> names;
        std::set<Samples> beginnings;

        for (const audio::OwnSound& sound : audio::ownSounds()) {
            QVERIFY(names.insert(sound.name).second);
            if (sound.kind != audio::SoundKind::Effect)
                continue;

            const Samples samples = samplesOf(sound.compose());
            const double offset = std::accumulate(samples.begin(), samples.end(), 0.0) / double(samples.size());
            const int peak = peakOf(samples);
            const auto beginning = std::min<qsizetype>(std::ssize(samples), audio::mixRate / 9);

            QVERIFY2(peak > 2000 && peak < 16'384, qPrintable(sound.name));
            QVERIFY2(samples.front() == 0 && samples.back() == 0 && std::abs(offset) < 2, qPrintable(sound.name));
            QVERIFY2(beginnings.emplace(samples.begin(), samples.begin() + beginning).second, qPrintable(sound.name));
        }
    }

    void theMusicIsLongAndStaysInItsKey()
    {
        // Of the twelve notes, counted from A.
        const std::map<QString, std::set<int>> keys{{"cloister", {0, 2, 3, 5, 7, 8, 10}},
                                                    {"depths", {0, 2, 3, 5, 7, 8, 10}},
                                                    {"crypt", {2, 3, 4, 5, 6, 8, 10, 11}}};

        for (const auto& [name, key] : keys) {
            const audio::Score score = audio::ownSoundNamed(name)->compose();
            QVERIFY(std::ranges::max(score.notes, {}, &audio::Note::at).at > 60);

            for (const audio::Note& note : score.notes) {
                const double semitones = 12 * std::log2(note.pitch / audio::pitchOf("A0"));
                QVERIFY(std::abs(semitones - qRound(semitones)) < 0.001 && key.contains(qRound(semitones) % 12));
            }
        }
    }
};

KOSTKA_TEST(TestOwnSounds);

} // namespace kostka::test

#include "tst_OwnSounds.moc"
