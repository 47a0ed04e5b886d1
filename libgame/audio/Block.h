#pragma once

#include "libgame/audio/Clip.h"

#include <array>

namespace kostka::audio {

/// Sound is mixed 5 ms at a time. A change of loudness is spread over one such block, and so never clicks.
constexpr int blockFrames = mixRate / 200;

/// Interleaved samples: left, right, left and so on.
using SampleBlock = std::array<qint16, 2 * blockFrames>;

/// One channel of a block that is being mixed. It may exceed the full scale, which is 1.
using Channel = std::array<float, blockFrames>;
using Mix = std::array<Channel, 2>;

/// Adds `source` with a gain that glides from one value to another.
inline void addGliding(Channel& __restrict sum, const Channel& __restrict source, float from, float to)
{
    // Nearly always it stays as it is, which takes half the work.
    if (from == to) {
#pragma GCC unroll 4
        for (int i = 0; i < blockFrames; ++i)
            sum[i] += source[i] * to;
        return;
    }

    const float slope = (to - from) / blockFrames;
    for (int i = 0; i < blockFrames; ++i)
        sum[i] += source[i] * (from + slope * float(i));
}

} // namespace kostka::audio
