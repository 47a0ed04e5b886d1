#include "libgame/audio/Mus.h"
#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/files/SoundFile.h"
#include "libgame/audio/synth/Synthesiser.h"
#include "libgame/core/Random.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <sndfile.hh>

namespace kostka::test {

class TestSoundFiles : public QObject
{
    Q_OBJECT

    static constexpr int musHeader = 534;
    static constexpr int musBlock = 8 + 8192;

    static Result<audio::Clip> decoded(const QByteArray& bytes)
    {
        return audio::openSoundFile(bytes).and_then(
            [](const auto& stream) { return audio::readClip(*stream, 1 << 20); });
    }

    static QByteArray with(QByteArray bytes, int at, quint32 number)
    {
        qToLittleEndian(number, bytes.data() + at);
        return bytes;
    }

    static QByteArray encoded(const std::vector<float>& levels, int format, int channels = 1)
    {
        const QTemporaryDir folder;
        SndfileHandle(qPrintable(folder.filePath("sound")), SFM_WRITE, format, channels, 22'050)
            .write(levels.data(), std::ssize(levels));
        return contentOf(folder.filePath("sound"));
    }

    static QByteArray encoded(const audio::Clip& clip, int format)
    {
        std::vector<float> levels;
        for (const float sample : clip.samples)
            levels.push_back(sample / audio::fullScale);
        return encoded(levels, format);
    }

private slots:
    void theStepTableIsThePackers()
    {
        const audio::MusSteps steps = audio::usualMusSteps();
        QCOMPARE(
            (QList<int>{steps[0], steps[128], steps[129], steps[144], steps[160], steps[192], steps[255], steps[1]}),
            (QList{0, 0, 1, 18, 138, 2058, 31'765, -31'765}));
    }

    void aMusFileIsDecodedByItsOwnTable()
    {
        // Stereo at 22,050 Hz, with a table in which code k steps by 10 k. It declares one block, and holds two.
        QByteArray bytes = QByteArray::fromHex("0200 22560000 10000000 01000000 0000000000000000");
        for (int code = 0; code < 256; ++code)
            bytes.append(char(10 * code)).append(char(10 * code >> 8));
        bytes += QByteArray::fromHex("06000000 0c000000 01 02 00 03 04 05");
        bytes += QByteArray::fromHex("04000000 08000000 07 08 09 09");

        // Code 0 drops its own sample only, levels restart in each block, and the padding is left out.
        QCOMPARE(decoded(bytes).value(), (audio::Clip{{22'050, 2}, {10, 20, 10 - 31'767, 50, 50, 100, 70, 80}}));
    }

    void aMusFileIsWrittenAsThePackerWould()
    {
        const QByteArray bytes = audio::writeMus({{22'050}, {2058, 2058 + 140, 2058 + 140, 2058 + 122}});

        QCOMPARE(bytes.size(), musHeader + musBlock);
        QCOMPARE(bytes.first(22), QByteArray::fromHex("0100 22560000 08000000 01000000 0000000000000000"));
        QCOMPARE(bytes.sliced(musHeader, 12), QByteArray::fromHex("00200000 00400000 c0 a0 82 70"));
    }

    void musicKeeps30DecibelsThroughMus()
    {
        for (const char* name : {"cloister", "belfry"}) {
            const auto stream = audio::perform(audio::ownSoundNamed(name)->compose());
            const audio::Clip music = audio::readClip(*stream, 4 * stream->format().rate + 1).value();

            const audio::Clip back = decoded(audio::writeMus(music)).value();
            QVERIFY(back.format == music.format && back.frames() == music.frames());
            QVERIFY(decibelsOverNoise(music.samples, back.samples) >= 30);
        }

        const audio::Clip loud = sineClip(2000, 32'767, 8192, 44'100);
        QVERIFY(decibelsOverNoise(loud.samples, decoded(audio::writeMus(loud))->samples) >= 30);
    }

    void aDamagedMusFileIsRefusedWithItsCause()
    {
        const QByteArray whole = audio::writeMus(sineClip(440, 9000, 20'000));

        VERIFY_REFUSED(decoded(whole.first(100)), "cut off");
        VERIFY_REFUSED(decoded(whole.first(musHeader + musBlock)), "block 2");
        VERIFY_REFUSED(decoded(with(whole, 10, 2).chopped(1)), "block 3");
        VERIFY_REFUSED(decoded(with(whole, 10, UINT32_MAX)), "block 4");
        VERIFY_REFUSED(decoded(with(whole, musHeader, UINT32_MAX)), "block 1");
        VERIFY_REFUSED(decoded(with(whole, 2, 0)), "sample rate is 0");
        VERIFY_REFUSED(decoded("Not a sound at all."), "not a WAV, Ogg, FLAC or MUS");
        VERIFY_REFUSED(decoded({}), "not a WAV");

        // As Skeldal would play them: with the packer's count, and with a length that is wrong.
        QCOMPARE(decoded(with(whole, 10, 2))->frames(), 20'000);
        QCOMPARE(decoded(with(whole, 6, 0))->frames(), 3 * 8192);
    }

    void wavOggAndFlacAreRead_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("decibels");
        QTest::newRow("8-bit WAV") << (SF_FORMAT_WAV | SF_FORMAT_PCM_U8) << 30;
        QTest::newRow("24-bit WAV") << (SF_FORMAT_WAVEX | SF_FORMAT_PCM_24) << 80;
        QTest::newRow("floating-point WAV") << (SF_FORMAT_WAV | SF_FORMAT_FLOAT) << 80;
        QTest::newRow("FLAC") << (SF_FORMAT_FLAC | SF_FORMAT_PCM_16) << 80;
        QTest::newRow("Ogg") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS) << 25;
    }

    void wavOggAndFlacAreRead()
    {
        QFETCH(int, format);
        QFETCH(int, decibels);
        const audio::Clip tone = sineClip(440, 16'000, 9000, 22'050);
        const QByteArray bytes = encoded(tone, format);

        const audio::Clip back = decoded(bytes).value();
        QVERIFY(back.format == tone.format && back.frames() == tone.frames());
        QVERIFY(decibelsOverNoise(tone.samples, back.samples) > decibels);

        for (const qsizetype size : {qsizetype(20), bytes.size() / 2, bytes.size() - 10})
            VERIFY_REFUSED(decoded(bytes.first(size)), "cut off");
    }

    void aWavKeepsEverySample()
    {
        const audio::Clip clip{{11'025, 2}, {0, 1, -1, INT16_MAX, INT16_MIN, 12'345}};
        const QByteArray bytes = audio::writeWav(clip);

        QCOMPARE(bytes.size(), 44 + 12);
        QCOMPARE(decoded(bytes).value(), clip);

        // As a program writes it to a pipe.
        QCOMPARE(decoded(with(with(bytes, 4, UINT32_MAX), 40, UINT32_MAX)).value(), clip);
    }

    void whatIsTooLoudIsClippedAndSurroundIsRefused()
    {
        constexpr int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
        QCOMPARE(decoded(encoded({1.5F, -7, NAN, 0.5F}, format))->samples, (Samples{INT16_MAX, INT16_MIN, 0, 16'384}));
        VERIFY_REFUSED(decoded(encoded({0, 0, 0, 0, 0, 0}, format, 6)), "mono and stereo");
    }

    void scrambledFilesAreReadOrRefused()
    {
        const audio::Clip tone = sineClip(440, 9000, 500);
        Random random(8);

        for (const QByteArray& whole :
             {audio::writeMus(tone), audio::writeWav(tone), encoded(tone, SF_FORMAT_FLAC | SF_FORMAT_PCM_16)}) {
            for (int attempt = 0; attempt < 40; ++attempt) {
                QByteArray bytes = whole;
                for (const int span : {44, std::min(int(bytes.size()), musHeader + 8)})
                    bytes[random.below(span)] = char(random.next());

                const auto clip = decoded(bytes);
                QVERIFY(clip ? clip->format.validate().has_value() : !clip.error().message().isEmpty());
            }
        }
    }
};

KOSTKA_TEST(TestSoundFiles);

} // namespace kostka::test

#include "tst_SoundFiles.moc"
