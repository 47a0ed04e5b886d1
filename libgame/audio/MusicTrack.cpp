#include "libgame/audio/MusicTrack.h"

namespace kostka::audio {

void MusicTrack::mixInto(Mix& mix)
{
    constexpr float blocksOfFade = 40;

    if (m_gain == 0)
        skipToCut();
    if (!isSounding())
        return;

    const size_t next = m_blocks.popped() + 1;
    const size_t cutAt = m_cutAt;

    float gain = 1;
    if (m_blocks.size() == 1 || next == cutAt)
        gain = 0;
    else if (next < cutAt)
        gain = std::max(0.0F, m_gain - 1 / blocksOfFade);

    const SampleBlock& block = m_blocks.front();
    for (size_t side = 0; side < mix.size(); ++side) {
        Channel samples;
        for (size_t i = 0; i < samples.size(); ++i)
            samples[i] = block[2 * i + side];
        addGliding(mix[side], samples, m_gain / fullScale, gain / fullScale);
    }
    m_gain = gain;
    m_blocks.pop();
}

void MusicTrack::skipToCut()
{
    if (const size_t cutAt = m_cutAt; cutAt > m_blocks.popped())
        m_blocks.pop(cutAt - m_blocks.popped());
    m_gain = 0;
}

} // namespace kostka::audio
