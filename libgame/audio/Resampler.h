#pragma once

#include "libgame/audio/Block.h"

namespace kostka::audio {

/// Turns a stream into blocks at the mixer's rate, by cubic interpolation. It smooths an abrupt beginning or end.
class Resampler
{
public:
    explicit Resampler(std::unique_ptr<Stream> stream);

    /// After the stream's end, silence.
    SampleBlock nextBlock();

    bool hasEnded() const { return m_framesBeyond > framesOfFade; }

    /// Why it has ended early, if it has.
    const Result<>& outcome() const { return m_outcome; }

private:
    using Frame = std::array<float, 2>;
    static constexpr int framesOfFade = 128;

    Frame nextFrame();
    void refill();

    std::unique_ptr<Stream> m_stream;
    Format m_format;
    Result<> m_outcome;
    std::vector<qint16> m_samples;
    size_t m_used = 0;

    std::array<Frame, 4> m_around{}; ///< the output lies between the middle two
    double m_fraction = 0;
    Frame m_last{};
    int m_framesFadedIn = 0;
    int m_framesBeyond = 0;
};

} // namespace kostka::audio
