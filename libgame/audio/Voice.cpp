#include "libgame/audio/Voice.h"

#include <bit>
#include <cstring>
#include <numbers>

namespace kostka::audio {
namespace {

/// A jump of a sample by no more than this is not heard as a click.
constexpr int unheardJump = 128;

/// Fetching and interpolating are two loops, because only the second can work on several samples at once.
void resampleInside(const qint16* source, qint64 stride, qint64 position, qint64 step, Channel& samples)
{
    constexpr int fractionBits = 32;
    constexpr int sampleBits = 16;
    constexpr int bitsOfFloat = 24;

    auto fraction = quint32(position);
    std::array<qint32, blockFrames> pairs;
    if (stride == 1 && std::endian::native == std::endian::little) {
#pragma GCC unroll 8
        for (int i = 0; i < blockFrames; ++i, position += step)
            std::memcpy(&pairs[i], source + (position >> fractionBits), sizeof(qint32));
    } else {
        for (int i = 0; i < blockFrames; ++i, position += step) {
            const qint16* const frame = source + (position >> fractionBits) * stride;
            pairs[i] = frame[stride] << sampleBits | quint16(frame[0]);
        }
    }

    for (int i = 0; i < blockFrames; ++i, fraction += quint32(step)) {
        const int before = pairs[i] << sampleBits >> sampleBits;
        const int after = pairs[i] >> sampleBits;
        const float share = float(int(fraction >> (fractionBits - bitsOfFloat))) / (1 << bitsOfFloat);
        samples[i] = float(before) + float(after - before) * share;
    }
}

} // namespace

Voice::Voice(std::shared_ptr<const Clip> clip, const PlaySettings& manner)
    : m_clip(std::move(clip))
    , m_placement(manner.placement)
{
    const qint64 frames = m_clip->frames();
    const qint64 loopEnd = std::min(manner.loopEnd, frames);

    m_loopStart = std::clamp<qint64>(manner.loopStart, 0, frames);
    m_loops = loopEnd > m_loopStart;
    m_end = m_loops ? loopEnd : frames;

    const qint64 start = std::max<qint64>(manner.start, 0);
    if (start >= m_end) {
        m_clip.reset();
        return;
    }

    m_position = start << fractionBits;
    m_step = (Position(manner.rate > 0 ? manner.rate : m_clip->format.rate) << fractionBits) / mixRate;
    m_gains = isQuietAt(start) ? wantedGains() : Gains();
    m_endsWithJump = m_loops ? loopJumps() : !isQuietAt(m_end - 1);
}

float Voice::audibility() const
{
    constexpr qint64 probes = 256;

    const qint64 first = m_loops ? m_loopStart : m_position >> fractionBits;
    const qint64 stride = (m_end - first) / probes + 1;

    int peak = 0;
    for (qint64 frame = first; frame < m_end; frame += stride) {
        for (int channel = 0; channel < m_clip->format.channels; ++channel)
            peak = std::max(peak, std::abs(sampleAt(frame, channel)));
    }
    return m_placement.volume * float(peak) / fullScale;
}

void Voice::mixInto(Mix& mix)
{
    const Gains wanted = wantedGains();
    const bool isLastWholeBlock = (m_end << fractionBits) - m_position < m_step * 2 * blockFrames;

    if (m_endsWithJump && isLastWholeBlock) {
        if (!m_loops) {
            fadeOutInto(mix);
            return;
        }
        glide(mix, std::exchange(m_gains, {}), {});
        m_position = m_loopStart << fractionBits;
    }

    glide(mix, std::exchange(m_gains, wanted), wanted);
    if (!m_loops && m_position >> fractionBits >= m_end)
        m_clip.reset();
}

void Voice::fadeOutInto(Mix& mix)
{
    glide(mix, m_gains, {});
    m_clip.reset();
}

int Voice::sampleAt(qint64 frame, int channel) const
{
    return m_clip->samples[size_t(frame * m_clip->format.channels + channel)];
}

bool Voice::isQuietAt(qint64 frame) const
{
    return std::max(std::abs(sampleAt(frame, 0)), std::abs(sampleAt(frame, m_clip->format.channels - 1))) <=
           unheardJump;
}

/// A loop that is too short to fade is played as a tone, with its seam left as it is.
bool Voice::loopJumps() const
{
    const qint64 length = m_end - m_loopStart;
    if (length < 2 || length << fractionBits < m_step * 4 * blockFrames)
        return false;

    for (int channel = 0; channel < m_clip->format.channels; ++channel) {
        const auto rise = [&](qint64 from, qint64 to) {
            return std::abs(sampleAt(to, channel) - sampleAt(from, channel));
        };
        const int usual = std::max(rise(m_end - 2, m_end - 1), rise(m_loopStart, m_loopStart + 1));
        if (rise(m_end - 1, m_loopStart) > 2 * usual + unheardJump)
            return true;
    }
    return false;
}

/// The power is the same wherever the sound is panned.
Voice::Gains Voice::wantedGains() const
{
    const float angle = (std::clamp(m_placement.pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    const float gain = m_placement.volume / fullScale;
    return {gain * std::cos(angle), gain * std::sin(angle)};
}

void Voice::glide(Mix& mix, Gains from, Gains to)
{
    Channel samples;
    const Position next = resample(0, samples);
    addGliding(mix[0], samples, from[0], to[0]);

    if (m_clip->format.channels == 2)
        resample(1, samples);
    addGliding(mix[1], samples, from[1], to[1]);
    m_position = next;
}

Voice::Position Voice::resample(int channel, Channel& samples) const
{
    const qint16* const source = m_clip->samples.data() + channel;
    const qint64 stride = m_clip->format.channels;
    const Position step = m_step;
    const Position last = (m_end - 1) << fractionBits;
    const Position loopStart = m_loopStart << fractionBits;
    const Position loopLength = (m_end - m_loopStart) << fractionBits;

    Position position = m_position;
    const auto between = [&](int before, int after) {
        return float(before + ((qint64(after - before) * quint32(position)) >> fractionBits));
    };

    // Nearly every block ends before the clip does, and needs no check.
    if (position + step * blockFrames < last) {
        resampleInside(source, stride, position, step, samples);
        return position + step * blockFrames;
    }

    for (int i = 0; i < blockFrames; ++i, position += step) {
        if (position >= last && m_loops)
            position = loopStart + (position - loopStart) % loopLength;

        const qint64 frame = position >> fractionBits;
        if (position < last) [[likely]]
            samples[i] = between(source[frame * stride], source[(frame + 1) * stride]);
        else if (frame < m_end)
            samples[i] = between(source[frame * stride], m_loops ? source[m_loopStart * stride] : 0);
        else
            samples[i] = 0;
    }
    return position;
}

} // namespace kostka::audio
