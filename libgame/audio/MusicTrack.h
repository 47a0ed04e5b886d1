#pragma once

#include "libgame/audio/Block.h"
#include "libgame/audio/RingBuffer.h"

namespace kostka::audio {

/// Four seconds of music on their way from the thread that decodes it to the one that mixes.
class MusicTrack
{
public:
    static constexpr size_t capacity = 4 * mixRate / blockFrames;

    // For the thread that decodes.

    bool hasRoom() const { return !m_blocks.isFull(); }
    void append(const SampleBlock& block) { m_blocks.push(block); }

    /// What has been appended so far fades out, and the rest of it is skipped.
    void cut() { m_cutAt = m_blocks.pushed(); }

    // For the thread that mixes.

    bool isSounding() const { return m_blocks.size() > 0; }

    /// If the blocks run out, the last one fades, and so does the next that comes.
    void mixInto(Mix& mix);

    /// Drops what was cut, without a fade.
    void skipToCut();

private:
    RingBuffer<SampleBlock> m_blocks{capacity};
    std::atomic<size_t> m_cutAt = 0;
    float m_gain = 0;
};

} // namespace kostka::audio
