#pragma once

#include "libgame/audio/Block.h"
#include "libgame/audio/Requests.h"

namespace kostka::audio {

/// One clip as it plays. Where the clip begins, ends or loops with a jump, that is faded over one block.
class Voice
{
public:
    /// A silent one.
    Voice() = default;
    Voice(std::shared_ptr<const Clip> clip, const PlaySettings& manner);

    bool isSounding() const { return m_clip != nullptr; }

    /// Its volume times the peak of what it has still to play.
    float audibility() const;

    void place(Placement placement) { m_placement = placement; }

    void mixInto(Mix& mix);

    /// Mixes one last block, in which it dies away.
    void fadeOutInto(Mix& mix);

private:
    using Gains = std::array<float, 2>;

    /// In frames, with a binary fraction.
    using Position = qint64;
    static constexpr int fractionBits = 32;

    int sampleAt(qint64 frame, int channel) const;
    bool isQuietAt(qint64 frame) const;
    bool loopJumps() const;
    Gains wantedGains() const;

    void glide(Mix& mix, Gains from, Gains to);

    /// One block of one channel. Returns where the next begins.
    Position resample(int channel, Channel& samples) const;

    std::shared_ptr<const Clip> m_clip;
    Placement m_placement;
    Gains m_gains{};

    Position m_position = 0;
    Position m_step = 0;
    qint64 m_loopStart = 0;
    qint64 m_end = 0; ///< of the loop, or else of the clip
    bool m_loops = false;
    bool m_endsWithJump = false;
};

} // namespace kostka::audio
