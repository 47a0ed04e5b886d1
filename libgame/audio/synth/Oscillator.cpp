#include "libgame/audio/synth/Oscillator.h"

#include <numbers>

namespace kostka::audio {
namespace {

using std::numbers::pi;

constexpr int cycleBits = 10;
constexpr int cycleLength = 1 << cycleBits;

/// With its first sample again at the end.
using Cycle = std::array<float, cycleLength + 1>;

Cycle cycleOf(std::initializer_list<double> harmonics)
{
    Cycle cycle{};
    int number = 0;
    for (const double level : harmonics) {
        ++number;
        for (int i = 0; i <= cycleLength; ++i)
            cycle[i] += float(level * std::sin(2 * pi * number * i / cycleLength));
    }
    return cycle;
}

const Cycle& cycleOf(Wave wave)
{
    static const Cycle sine = cycleOf({1});
    static const Cycle hollow = cycleOf({0.95, 0.08, 0.24, 0.03, 0.07});
    static const Cycle reed = cycleOf({0.62, 0.36, 0.26, 0.19, 0.14, 0.1, 0.07, 0.05, 0.035, 0.025, 0.015, 0.01});
    return wave == Wave::Hollow ? hollow : wave == Wave::Reed ? reed : sine;
}

/// From 0 to 1 with no corner at either end.
double eased(double share)
{
    const double x = std::clamp(share, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

} // namespace

Oscillator::Oscillator(const Note& note, int rate, quint32 seed)
    : m_note(note)
    , m_rate(rate)
    , m_slideInSlice(std::pow(note.slide, sliceFrames / (rate * note.length)))
    , m_random(seed)
{}

void Oscillator::addTo(Slice& slice)
{
    const Samples samples = m_note.wave == Wave::Noise ? noise() : tone();

    m_time += sliceFrames / m_rate;
    m_note.pitch *= m_slideInSlice;

    const float from = std::exchange(m_loudness, float(loudness()));
    const float slope = (m_loudness - from) / sliceFrames;
    const auto left = float(1 - m_note.pan);
    const auto right = float(1 + m_note.pan);

    for (int i = 0; i < sliceFrames; ++i) {
        const float level = samples[i] * (from + slope * float(i));
        slice[0][i] += level * left;
        slice[1][i] += level * right;
    }
}

double Oscillator::loudness() const
{
    constexpr double depthOfFlutter = 0.4;

    const double left = std::max(0.0, 1 - m_time / m_note.length);
    const double decay = m_note.shape == Envelope::Struck ? left * left * left * left : eased(2 * left);
    const double sunk = m_note.flutter > 0 ? depthOfFlutter * (1 - std::cos(2 * pi * m_note.flutter * m_time)) : 0;
    return m_note.level * eased(m_time / m_note.attack) * decay * (1 - sunk);
}

Oscillator::Samples Oscillator::tone()
{
    constexpr int fractionBits = 32 - cycleBits;
    constexpr quint32 wholeStep = 1U << fractionBits;

    const Cycle& cycle = cycleOf(m_note.wave);
    const auto advance = quint32(m_note.pitch / m_rate * cycleLength * wholeStep);

    Samples samples;
    for (float& sample : samples) {
        const quint32 index = m_phase >> fractionBits;
        const float fraction = float(int(m_phase % wholeStep)) / wholeStep;
        sample = cycle[index] + (cycle[index + 1] - cycle[index]) * fraction;
        m_phase += advance;
    }
    return samples;
}

/// White noise through a state-variable filter, and then about as strong as a sine, whatever its band.
Oscillator::Samples Oscillator::noise()
{
    const auto cutoff = float(std::tan(pi * m_note.pitch / m_rate));
    const float damping = 1 / (1 + cutoff * (cutoff + float(m_note.width)));
    const auto gain = float(std::sqrt(0.5 * m_rate * m_note.width / (pi * m_note.pitch)));

    Samples samples;
    for (float& sample : samples) {
        m_random = m_random * 1'664'525 + 1'013'904'223; // a linear congruential generator
        const float white = float(qint32(m_random)) / -float(INT32_MIN);

        const float band = damping * (m_band + cutoff * (white - m_low));
        const float low = m_low + cutoff * band;
        m_band = 2 * band - m_band;
        m_low = 2 * low - m_low;

        // A wide band would hiss, so that one is taken from the low-pass output.
        sample = gain * (m_note.width < 1 ? band : low);
    }
    return samples;
}

} // namespace kostka::audio
