#include "libgame/audio/Resampler.h"

namespace kostka::audio {
namespace {

/// The Catmull-Rom spline from `b` to `c`.
float splineAt(float a, float b, float c, float d, float x)
{
    return b + 0.5F * x * (c - a + x * (2 * a - 5 * b + 4 * c - d + x * (3 * (b - c) + d - a)));
}

} // namespace

Resampler::Resampler(std::unique_ptr<Stream> stream)
    : m_stream(std::move(stream))
    , m_format(m_stream->format())
{
    for (size_t i = 1; i < m_around.size(); ++i)
        m_around[i] = nextFrame();
}

SampleBlock Resampler::nextBlock()
{
    const double step = double(m_format.rate) / mixRate;
    auto& [a, b, c, d] = m_around;

    SampleBlock block;
    for (size_t i = 0; i < block.size(); i += 2) {
        for (size_t side = 0; side < 2; ++side)
            block[i + side] = toSample(splineAt(a[side], b[side], c[side], d[side], float(m_fraction)));
        for (m_fraction += step; m_fraction >= 1; --m_fraction)
            m_around = {b, c, d, nextFrame()};
    }
    return block;
}

Resampler::Frame Resampler::nextFrame()
{
    if (m_used == m_samples.size() && m_framesBeyond == 0)
        refill();

    if (m_used == m_samples.size()) {
        const float gain = std::max(0.0F, 1 - float(++m_framesBeyond) / framesOfFade);
        return {m_last[0] * gain, m_last[1] * gain};
    }

    const float gain = float(m_framesFadedIn) / framesOfFade / fullScale;
    m_framesFadedIn = std::min(m_framesFadedIn + 1, framesOfFade);

    const size_t left = std::exchange(m_used, m_used + size_t(m_format.channels));
    m_last = {gain * m_samples[left], gain * m_samples[m_used - 1]};
    return m_last;
}

void Resampler::refill()
{
    m_samples.clear();
    m_used = 0;
    m_outcome = m_stream->readMore(m_samples).map([](bool /*hasMore*/) {});
}

} // namespace kostka::audio
