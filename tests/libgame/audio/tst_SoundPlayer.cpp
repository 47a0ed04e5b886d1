#include "libgame/audio/SoundPlayer.h"
#include "libgame/audio/files/SoundFile.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"

namespace kostka::test {

class TestSoundPlayer : public QObject
{
    Q_OBJECT

    static constexpr int block = audio::blockFrames;

    std::optional<audio::Mixer> m_mixer;
    std::optional<audio::SoundPlayer> m_player;
    QStringList m_complaints;

    Samples left(int blocks) { return channelOf(rendered(*m_mixer, blocks), 0); }

    /// A piece that can be told by its level.
    static audio::Sound piece(qint16 level)
    {
        return {QString::number(level), audio::writeWav(steadyClip(level, 3 * block))};
    }

    /// The levels of the next pieces.
    QList<int> piecesHeard(int count)
    {
        QList<int> levels;
        while (levels.size() < count) {
            if (!m_mixer->music().isSounding() || levels.size() % 4 == 0)
                m_player->feedMusic();
            levels << left(4)[2 * block];
        }
        return levels;
    }

private slots:
    void init()
    {
        m_complaints.clear();
        m_player.emplace(m_mixer.emplace(), audio::openSoundFile,
                         [this](const Error& error) { m_complaints << error.message(); });
    }

    void musicIsStreamedFourSecondsAheadAndFadesIfThatRunsOut()
    {
        m_player->setPlaylist({{{"hum", audio::writeWav(sineClip(100, 12'000, 5 * 4000, 4000))}}});
        while (m_player->feedMusic()) {
        }
        m_mixer->setVolumes(0, 0.5F);

        Samples heard = left(4 * audio::mixRate / block - 1);
        QVERIFY(m_mixer->prepare());
        QVERIFY(std::abs(strengthOf(100, std::span(heard).subspan(audio::mixRate, audio::mixRate / 10)) - 6000) < 10);

        heard.erase(heard.begin(), heard.end() - 1);
        std::ranges::copy(left(2), std::back_inserter(heard));
        QVERIFY(!m_mixer->prepare() && heard.back() == 0 && largestJumpIn(heard) < 110);
    }

    void newMusicCutsTheOldShortWithAFade()
    {
        m_player->setPlaylist({{{"old", audio::writeWav(steadyClip(9000, audio::mixRate))}}});
        for (int i = 0; i < 5; ++i)
            m_player->feedMusic();
        Samples heard = left(5);
        QCOMPARE(heard.back(), 9000);

        m_player->setPlaylist({{{"new", audio::writeWav(steadyClip(-5000, audio::mixRate))}}});
        m_player->feedMusic();
        std::ranges::copy(left(50), std::back_inserter(heard));
        QVERIFY(heard.back() == -5000 && largestJumpIn(heard) < 120);
    }

    void aPlaylistKeepsItsOrder()
    {
        using enum audio::PlayOrder;
        const QList<audio::Sound> pieces{piece(1), piece(2), piece(3), piece(4)};

        m_player->setPlaylist({pieces, Forward});
        QCOMPARE(piecesHeard(6), (QList{1, 2, 3, 4, 1, 2}));

        for (const audio::PlayOrder order : {First, Random}) {
            init();
            m_player->setPlaylist({pieces, order});
            const QList<int> heard = piecesHeard(16);
            QVERIFY(order == Random || heard.first() == 1);
            QVERIFY(std::ranges::adjacent_find(heard) == heard.end() && heard.first(8) != heard.last(8));
            for (int round = 0; round < 4; ++round)
                QVERIFY(std::ranges::is_permutation(heard.sliced(4 * round, 4), QList{1, 2, 3, 4}));
        }
    }

    void whatCannotBePlayedIsNamedOnceAndPassedOver()
    {
        const audio::Sound broken{"broken.ogg", "OggS, and no more"};
        m_player->setPlaylist({{broken, piece(5)}, audio::PlayOrder::Forward});
        QCOMPARE(piecesHeard(3), (QList{5, 5, 5}));

        m_player->setPlaylist({{{"nonesuch"}}});
        QVERIFY(!m_player->feedMusic() && !m_player->hasMusic());

        m_player->play({broken});
        m_player->play({broken});
        QCOMPARE(m_complaints,
                 (QStringList{"broken.ogg: The sound file is cut off or damaged.", "nonesuch: There is no such sound.",
                              "broken.ogg: The sound file is cut off or damaged."}));
    }

    void loopsGoOnWhileTheyAreAskedFor()
    {
        constexpr audio::PlaySettings looping{.placement = {1, -1}, .loopEnd = INT_MAX};
        const audio::Sound hum = piece(1000);
        m_player->setLoops({{"a", {hum, looping}}, {"b", {hum, looping}}});
        QCOMPARE(left(8).back(), 2000);

        m_player->setLoops({{"b", {hum, {.placement = {0.25F, -1}, .loopEnd = INT_MAX}}}});
        QCOMPARE(left(2).back(), 250);

        m_player->setLoops({});
        QVERIFY(left(2).back() == 0 && !m_mixer->prepare());
    }
};

KOSTKA_TEST(TestSoundPlayer);

} // namespace kostka::test

#include "tst_SoundPlayer.moc"
