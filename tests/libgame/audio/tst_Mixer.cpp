#include "libgame/audio/Mixer.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"

#include <thread>

namespace kostka::test {

class TestMixer : public QObject
{
    Q_OBJECT

    static constexpr int block = audio::blockFrames;
    static constexpr audio::Placement onTheLeft{1, -1};
    static constexpr audio::PlaySettings looping{.placement = onTheLeft, .loopEnd = INT_MAX};

    std::optional<audio::Mixer> m_mixer;

    audio::VoiceId play(const audio::Clip& clip, const audio::PlaySettings& manner)
    {
        const audio::VoiceId voice = m_mixer->newVoice();
        m_mixer->play(voice, std::make_shared<audio::Clip>(clip), manner);
        return voice;
    }

    Samples left(int blocks) { return channelOf(rendered(*m_mixer, blocks), 0); }

private slots:
    void init() { m_mixer.emplace(); }

    void voicesAreSummedByVolumeAndPan()
    {
        play({{}, {0, 1000, -2000, 0}}, {{0.5F, -1}});
        play({{}, {0, 4000, 4000, 0}}, {{1, 0}});
        play({{audio::mixRate, 2}, {0, 0, 9999, 300, 9999, -600, 0, 0}}, {{1, 1}});

        // In the middle each side gets 4000 / sqrt(2).
        const Samples mixed = rendered(*m_mixer, 1);
        QCOMPARE(Samples(mixed.begin(), mixed.begin() + 10), (Samples{0, 0, 3328, 3128, 1828, 2228, 0, 0, 0, 0}));
        QVERIFY(!m_mixer->prepare());
    }

    void aSlowerClipIsInterpolated()
    {
        play({{audio::mixRate / 4}, {0, 400, -400, 0}}, {onTheLeft});

        const Samples mixed = left(1);
        QCOMPARE(Samples(mixed.begin(), mixed.begin() + 13),
                 (Samples{0, 100, 200, 300, 400, 200, 0, -200, -400, -300, -200, -100, 0}));
    }

    void resamplingKeepsThePitchUnlessARateIsGiven()
    {
        play(sineClip(441, 8000, 4000, 22'050), {onTheLeft});
        QVERIFY(decibelsOverNoise(sineClip(441, 8000, 10 * block).samples, left(10)) > 50);

        m_mixer->discard();
        play(sineClip(441, 8000, 4000, 22'050), {.placement = onTheLeft, .rate = 44'100});
        QVERIFY(decibelsOverNoise(sineClip(882, 8000, 10 * block).samples, left(10)) > 50);
    }

    void aLoopRepeatsItsPart()
    {
        play({{}, {7, 10, 20, 30, 40, 50}}, {.placement = onTheLeft, .start = 1, .loopStart = 2, .loopEnd = 5});

        const Samples mixed = left(2);
        QCOMPARE(Samples(mixed.begin(), mixed.begin() + 8), (Samples{10, 20, 30, 40, 20, 30, 40, 20}));
        QCOMPARE(mixed[1 + 3 * 150], 20);
    }

    void positionsBeyondTheClipAreHarmless()
    {
        play({}, looping);
        play(steadyClip(100, 10), {.start = 10});
        play(steadyClip(100, 10), {.rate = UINT16_MAX, .start = -5, .loopStart = INT_MAX - 1, .loopEnd = INT_MAX});
        play(steadyClip(100, 1), {.rate = 1, .start = INT_MAX, .loopStart = INT_MIN, .loopEnd = 1});
        QVERIFY(peakOf(left(1)) == 71 && !m_mixer->prepare());
    }

    void the33rdSoundReplacesTheLeastAudible()
    {
        // Neither the oldest, nor the one with the lowest volume, nor the one with the lowest samples.
        play(steadyClip(10'000, block), {.placement = {0.01F, -1}, .loopEnd = block});
        play(steadyClip(60, block), looping);
        play(steadyClip(100, block), {.placement = {0.5F, -1}, .loopEnd = block});
        for (int i = 3; i < audio::Mixer::voices; ++i)
            play(steadyClip(200, block), looping);
        QCOMPARE(left(2).back(), 100 + 60 + 50 + 29 * 200);

        play(steadyClip(7, block), looping);
        QCOMPARE(left(2).back(), 100 + 60 + 7 + 29 * 200);
    }

    void nothingClicks()
    {
        // A jump of 20,000 is spread over a block.
        constexpr int gentle = 20'000 / block + 2;

        Samples heard{0};
        const auto listen = [&](int blocks) { std::ranges::copy(left(blocks), std::back_inserter(heard)); };

        play(steadyClip(20'000, 5 * block + 17), {onTheLeft});
        listen(7);
        QCOMPARE(peakOf(heard), 20'000);

        const auto clip = std::make_shared<audio::Clip>(steadyClip(20'000, block));
        const audio::VoiceId voice = m_mixer->newVoice();
        for (const audio::Placement placement : {onTheLeft, audio::Placement{1, 1}, onTheLeft}) {
            m_mixer->play(voice, clip, {.placement = placement, .loopEnd = block});
            listen(2);
        }
        for (const float volume : {0.0F, 1.0F}) {
            m_mixer->setVolumes(volume, 1);
            listen(2);
        }
        m_mixer->stop(voice);
        listen(2);
        QCOMPARE(heard.back(), 0);

        audio::Clip ramp;
        for (qint16 level = 0; level < 20'000; level += 10)
            ramp.samples.push_back(level);
        play(ramp, looping);
        listen(30);

        QVERIFY2(largestJumpIn(heard) <= gentle, QByteArray::number(largestJumpIn(heard)));
    }

    void aReplacedVoiceFadesOut()
    {
        for (int i = 0; i < audio::Mixer::voices; ++i)
            play(steadyClip(720, block), looping);
        Samples heard = left(2);

        play(steadyClip(0, block), looping);
        heard.erase(heard.begin(), heard.end() - 1);
        std::ranges::copy(left(2), std::back_inserter(heard));
        QVERIFY(heard.front() - heard.back() == 720 && largestJumpIn(heard) <= 4);
    }

    void aLoudMixIsTurnedDownAndNeverWraps()
    {
        const audio::Clip loud = sineClip(200, 32'767, 20 * block);
        for (int i = 0; i < audio::Mixer::voices; ++i)
            play(loud, {onTheLeft});

        const Samples mixed = left(10);
        for (size_t i = 0; i < mixed.size(); ++i)
            QVERIFY(mixed[i] * loud.samples[i] >= 0);

        // After the first block it is a clean sine again.
        const Samples later(mixed.begin() + block, mixed.end());
        QVERIFY(decibelsOverNoise(sineClip(200, audio::Mixer::ceiling * 32'768, 9 * block).samples, later) > 60);
    }

    void renderingNeverFreesAClip()
    {
        auto clip = std::make_shared<audio::Clip>(steadyClip(1, 10));
        const std::weak_ptr watched = clip;
        m_mixer->play(m_mixer->newVoice(), std::exchange(clip, nullptr));

        left(2);
        QVERIFY(!m_mixer->prepare() && !watched.expired());
        play(steadyClip(1, 10), {});
        QVERIFY(watched.expired());
    }

    void aRingHandsOverEverythingInOrder()
    {
        constexpr int count = 2000;
        audio::RingBuffer<int> ring(256);

        const std::jthread writer([&] {
            for (int i = 0; i < count; ring.push(i++)) {
                while (ring.isFull())
                    std::this_thread::yield();
            }
        });

        int inOrder = 0;
        for (int i = 0; i < count; ++i, ring.pop()) {
            while (ring.size() == 0)
                std::this_thread::yield();
            inOrder += ring.front() == i ? 1 : 0;
        }
        QCOMPARE(inOrder, count);
    }
};

KOSTKA_TEST(TestMixer);

} // namespace kostka::test

#include "tst_Mixer.moc"
