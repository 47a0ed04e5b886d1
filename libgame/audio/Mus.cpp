#include "libgame/audio/Mus.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace kostka::audio {
namespace {

namespace offset {
constexpr qsizetype channels = 0;
constexpr qsizetype rate = 2;
constexpr qsizetype length = 6;
constexpr qsizetype blockCount = 10;
constexpr qsizetype steps = 22;
constexpr qsizetype blocks = 534;
} // namespace offset

constexpr qsizetype blockHeaderSize = 8;
constexpr qsizetype codesInBlock = 8192;
constexpr int stillCode = 128;

/// For code 0, Skeldal's decoders subtract this from the output sample, but not from the running level.
constexpr int dropOfCodeZero = 31'767;

template <class Number>
qint64 numberAt(const QByteArray& bytes, qsizetype at)
{
    return qFromLittleEndian<Number>(bytes.constData() + at);
}

/// Where a block's codes lie in the file.
struct MusBlock
{
    qsizetype at = 0;
    qsizetype codes = 0;
};

/// Finds all whole blocks in the file. The count in the header is not used, because Skeldal's encoder rounds it down.
std::vector<MusBlock> musBlocksIn(const QByteArray& bytes, int channels)
{
    std::vector<MusBlock> blocks;
    for (qsizetype at = offset::blocks + blockHeaderSize; at <= bytes.size();) {
        const qint64 codes = numberAt<quint32>(bytes, at - blockHeaderSize);
        const qint64 unpacked = numberAt<quint32>(bytes, at - blockHeaderSize / 2);
        if (codes == 0 || codes > bytes.size() - at || codes % channels != 0 || unpacked != 2 * codes)
            break;

        blocks.push_back({at, codes});
        at += codes + blockHeaderSize;
    }
    return blocks;
}

class MusStream : public Stream
{
public:
    MusStream(QByteArray bytes, Format format, std::vector<MusBlock> blocks)
        : m_bytes(std::move(bytes))
        , m_format(format)
        , m_blocks(std::move(blocks))
    {
        qFromLittleEndian<qint16>(m_bytes.constData() + offset::steps, std::ssize(m_steps), m_steps.data());
    }

    Format format() const override { return m_format; }

    Result<bool> readMore(std::vector<qint16>& samples) override
    {
        if (m_next == m_blocks.size())
            return false;

        const MusBlock block = m_blocks[m_next++];
        std::array<qint64, 2> levels{};
        size_t channel = 0;
        for (const char byte : QByteArrayView(m_bytes).sliced(block.at, block.codes)) {
            const auto code = quint8(byte);
            const qint64 level = levels[channel] += m_steps[code];
            samples.push_back(
                qint16(std::clamp<qint64>(code == 0 ? level - dropOfCodeZero : level, INT16_MIN, INT16_MAX)));
            channel = size_t(m_format.channels) - 1 - channel;
        }
        return true;
    }

private:
    QByteArray m_bytes;
    Format m_format;
    std::vector<MusBlock> m_blocks;
    MusSteps m_steps{};
    size_t m_next = 0;
};

/// The code of the largest step that goes no farther than `distance`.
int codeToward(const MusSteps& steps, int distance)
{
    const auto still = steps.begin() + stillCode;
    const int size = int(std::upper_bound(still, steps.end(), std::abs(distance)) - still) - 1;
    return distance < 0 ? stillCode - size : stillCode + size;
}

} // namespace

MusSteps usualMusSteps()
{
    // 32768 (k / 128)^4, with equal steps moved apart so that all differ.
    const auto curve = [](int k) { return k * k * k * k / 8192; };

    MusSteps steps{};
    int repeats = 0;
    for (int k = 1; k < stillCode; ++k) {
        repeats += curve(k) == curve(k - 1) ? 1 : 0;
        steps[stillCode + k] = qint16(curve(k) + repeats);
        steps[stillCode - k] = qint16(-steps[stillCode + k]);
    }
    return steps;
}

bool looksLikeMus(const QByteArray& bytes)
{
    return bytes.startsWith(QByteArrayView("\1\0", 2)) || bytes.startsWith(QByteArrayView("\2\0", 2));
}

OpenedStream openMus(const QByteArray& bytes)
{
    if (bytes.size() < offset::blocks)
        return fail(cutOffSound());

    const Format format{int(std::min<qint64>(numberAt<quint32>(bytes, offset::rate), INT_MAX)),
                        int(numberAt<quint16>(bytes, offset::channels))};
    if (const auto valid = format.validate(); !valid)
        return fail(valid.error());

    std::vector<MusBlock> blocks = musBlocksIn(bytes, format.channels);
    const qint64 declaredSamples = numberAt<quint32>(bytes, offset::length) / 2 / format.channels * format.channels;
    const qsizetype end = blocks.empty() ? offset::blocks : blocks.back().at + blocks.back().codes;

    qint64 padding = -declaredSamples;
    for (const MusBlock& block : blocks)
        padding += block.codes;

    const bool lacksBlocks = std::ssize(blocks) < numberAt<quint32>(bytes, offset::blockCount);
    if (lacksBlocks || (padding < 0 && (end < bytes.size() || blocks.empty()))) {
        return fail(
            Error{.cause = cutOffSound().cause, .place = translate("Sound", "block %1").arg(std::ssize(blocks) + 1)});
    }

    // Skeldal's decoders ignore the stored length, so it is trusted only if it ends within the last block.
    if (padding > 0 && padding <= blocks.back().codes) {
        blocks.back().codes -= padding;
        std::erase_if(blocks, [](const MusBlock& block) { return block.codes == 0; });
    }
    return std::make_unique<MusStream>(bytes, format, std::move(blocks));
}

QByteArray writeMus(const Clip& clip)
{
    const MusSteps steps = usualMusSteps();
    const qsizetype samples = std::ssize(clip.samples);

    // Unlike the packer's count, this one takes in the last block, so that Skeldal plays the whole piece.
    const qsizetype blocks = (samples + codesInBlock - 1) / codesInBlock;

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16(clip.format.channels) << quint32(clip.format.rate) << quint32(2 * samples) << quint32(blocks)
        << quint64(0);
    for (const qint16 step : steps)
        out << step;

    for (qsizetype first = 0; first < samples; first += codesInBlock) {
        std::array<char, codesInBlock> codes;
        std::array<int, 2> levels{};
        for (qsizetype i = 0; i < codesInBlock; ++i) {
            int& level = levels[size_t(i % clip.format.channels)];
            const int code = codeToward(steps, (first + i < samples ? clip.samples[size_t(first + i)] : 0) - level);
            level += steps[size_t(code)];
            codes[size_t(i)] = char(code);
        }
        out << quint32(codesInBlock) << quint32(2 * codesInBlock);
        out.writeRawData(codes.data(), int(codes.size()));
    }
    return bytes;
}

} // namespace kostka::audio
