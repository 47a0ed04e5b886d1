#pragma once

#include "libgame/core/Result.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <span>

namespace kostka::audio {

/// What the mixer puts out, in frames a second.
constexpr int mixRate = 48'000;

/// A 16-bit sample of this size is 1.
constexpr float fullScale = 32'768;

/// Rounds, and clips what does not fit.
inline qint16 toSample(float level)
{
    const float scaled = std::clamp(level * fullScale, -fullScale, fullScale - 1);
    return qint16(scaled + std::copysign(0.5F, scaled));
}

struct Format
{
    int rate = mixRate;
    int channels = 1;

    /// Refuses what the mixer cannot play.
    Result<> validate() const;

    bool operator==(const Format&) const = default;
};

/// A whole sound in memory.
struct Clip
{
    Format format;
    std::vector<qint16> samples; ///< interleaved by channel

    qint64 frames() const { return std::ssize(samples) / format.channels; }

    bool operator==(const Clip&) const = default;
};

/// A sound that is decoded or synthesised while it is read.
class Stream
{
public:
    virtual ~Stream() = default;

    virtual Format format() const = 0;

    /// Appends some more whole frames. Returns false, having added none, at the end.
    virtual Result<bool> readMore(std::vector<qint16>& samples) = 0;
};

using OpenedStream = Result<std::unique_ptr<Stream>>;

/// Opens the bytes of a sound file.
using Decoder = std::function<OpenedStream(const QByteArray&)>;

/// What lies beyond `mostFrames` is left out.
Result<Clip> readClip(Stream& stream, qint64 mostFrames);

Error cutOffSound();

} // namespace kostka::audio
