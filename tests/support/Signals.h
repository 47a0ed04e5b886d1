#pragma once

#include "libgame/audio/Mixer.h"

#include <complex>
#include <numbers>

/// Makers and measures of sound, for those who cannot listen.
namespace kostka::test {

using Samples = std::vector<qint16>;

inline audio::Clip sineClip(double pitch, double amplitude, int frames, int rate = audio::mixRate)
{
    audio::Clip clip{{rate}};
    for (int i = 0; i < frames; ++i)
        clip.samples.push_back(qint16(std::lround(amplitude * std::sin(2 * std::numbers::pi * pitch * i / rate))));
    return clip;
}

inline audio::Clip steadyClip(qint16 level, int frames)
{
    return {{}, Samples(size_t(frames), level)};
}

/// 0 is the left of a stereo sound, and 1 the right.
inline Samples channelOf(const Samples& stereo, size_t side)
{
    Samples samples;
    for (size_t i = side; i < stereo.size(); i += 2)
        samples.push_back(stereo[i]);
    return samples;
}

inline Samples rendered(audio::Mixer& mixer, int blocks)
{
    Samples samples;
    for (; blocks > 0; --blocks) {
        const audio::SampleBlock block = mixer.render();
        samples.insert(samples.end(), block.begin(), block.end());
    }
    return samples;
}

inline int peakOf(std::span<const qint16> samples)
{
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The largest difference between neighbours, which is what a click is.
inline int largestJumpIn(const Samples& samples)
{
    int jump = 0;
    for (size_t i = 1; i < samples.size(); ++i)
        jump = std::max(jump, std::abs(samples[i] - samples[i - 1]));
    return jump;
}

/// The amplitude of the sine of that pitch in one channel.
inline double strengthOf(double pitch, std::span<const qint16> samples, int rate = audio::mixRate)
{
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * pitch / rate);

    // Goertzel's recurrence.
    double last = 0;
    double before = 0;
    for (const double sample : samples)
        before = std::exchange(last, sample + 2 * turn.real() * last - before);
    return 2 * std::abs(last * turn - before) / double(samples.size());
}

inline double decibelsOverNoise(const Samples& original, const Samples& copy)
{
    double signal = 0;
    double noise = 0;
    for (size_t i = 0; i < original.size(); ++i) {
        signal += std::pow(original[i], 2);
        noise += std::pow(original[i] - copy.at(i), 2);
    }
    return 10 * std::log10(signal / noise);
}

} // namespace kostka::test
