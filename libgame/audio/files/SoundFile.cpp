#include "libgame/audio/files/SoundFile.h"

#include "libgame/audio/Mus.h"

#include <QBuffer>
#include <QtEndian>

#include <sndfile.hh>

namespace kostka::audio {
namespace {

/// Lets libsndfile use a QBuffer as its file.
SF_VIRTUAL_IO bufferCallbacks()
{
    static constexpr auto buffer = [](void* data) -> QBuffer& { return *static_cast<QBuffer*>(data); };

    return {
        .get_filelen = [](void* data) -> sf_count_t { return buffer(data).size(); },
        .seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
            QBuffer& file = buffer(data);
            const qint64 origin = whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
            file.seek(origin + std::clamp<qint64>(offset, -origin, file.size() - origin));
            return file.pos();
        },
        .read = [](void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return buffer(data).read(static_cast<char*>(bytes), count);
        },
        .write = [](const void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return buffer(data).write(static_cast<const char*>(bytes), count);
        },
        .tell = [](void* data) -> sf_count_t { return buffer(data).pos(); },
    };
}

class SndfileStream : public Stream
{
public:
    explicit SndfileStream(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_file = SndfileHandle(m_callbacks, &m_buffer);
    }

    Result<> validate() const { return m_file.error() == SF_ERR_NO_ERROR ? format().validate() : fail(cutOffSound()); }

    Format format() const override { return {m_file.samplerate(), m_file.channels()}; }

    Result<bool> readMore(std::vector<qint16>& samples) override
    {
        // Read as 16-bit numbers, the peaks of an Ogg or a floating-point file would wrap round.
        std::array<float, 4096> levels{};
        const sf_count_t count = m_file.read(levels.data(), std::ssize(levels));
        m_framesRead += count / m_file.channels();

        const bool endsEarly = count == 0 && m_framesRead < m_file.frames() && m_file.frames() != SF_COUNT_MAX;
        if (endsEarly || m_file.error() != SF_ERR_NO_ERROR)
            return fail(cutOffSound());

        for (const float level : std::span(levels).first(size_t(count)))
            samples.push_back(toSample(std::isnan(level) ? 0 : level));
        return count > 0;
    }

private:
    QBuffer m_buffer;
    SF_VIRTUAL_IO m_callbacks = bufferCallbacks();
    SndfileHandle m_file;
    sf_count_t m_framesRead = 0;
};

// For these two formats libsndfile does not report a truncated file, so that is checked here.

bool isWholeWav(const QByteArray& bytes)
{
    constexpr qsizetype firstChunk = 12;
    constexpr qsizetype chunkHeader = 8;

    // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
    constexpr qint64 unknownSize = 0x7ff0'0000;

    for (qint64 at = firstChunk; at + chunkHeader <= bytes.size();) {
        const qint64 size = qFromLittleEndian<quint32>(bytes.constData() + at + chunkHeader / 2);
        if (QByteArrayView(bytes).sliced(at).startsWith("data"))
            return size >= unknownSize || at + chunkHeader + size <= bytes.size();
        at += chunkHeader + size + size % 2;
    }

    // Chunks that are not padded as they should be are for libsndfile to judge.
    return true;
}

bool isWholeOgg(const QByteArray& bytes)
{
    constexpr qsizetype flagsAt = 5;
    constexpr qsizetype segmentCountAt = 26;
    constexpr int endsStream = 4;

    const QByteArrayView page = QByteArrayView(bytes).sliced(bytes.lastIndexOf("OggS"));
    if (page.size() <= segmentCountAt || (page[flagsAt] & endsStream) == 0)
        return false;

    const qsizetype segments = quint8(page[segmentCountAt]);
    qsizetype size = segmentCountAt + 1 + segments;
    for (qsizetype i = 1; i <= segments && size <= page.size(); ++i)
        size += quint8(page[segmentCountAt + i]);
    return size <= page.size();
}

} // namespace

OpenedStream openSoundFile(const QByteArray& bytes)
{
    if (looksLikeMus(bytes))
        return openMus(bytes);

    const bool isWav = bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE";
    const bool isOgg = bytes.startsWith("OggS");
    if (!isWav && !isOgg && !bytes.startsWith("fLaC"))
        return fail(translate("Sound", "This is not a WAV, Ogg, FLAC or MUS sound."));
    if ((isWav && !isWholeWav(bytes)) || (isOgg && !isWholeOgg(bytes)))
        return fail(cutOffSound());

    auto stream = std::make_unique<SndfileStream>(bytes);
    if (const auto valid = stream->validate(); !valid)
        return fail(valid.error());
    return stream;
}

QByteArray writeWav(const Clip& clip)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);

    SF_VIRTUAL_IO callbacks = bufferCallbacks();
    SndfileHandle(callbacks, &buffer, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, clip.format.channels,
                  clip.format.rate)
        .write(clip.samples.data(), std::ssize(clip.samples));
    return buffer.data();
}

} // namespace kostka::audio
