#pragma once

#include "libgame/audio/synth/Score.h"

#include <array>

namespace kostka::audio {

/// The synthesiser works out loudness and pitch once for this many frames.
constexpr int sliceFrames = 48;

/// Left and right.
using Slice = std::array<std::array<float, sliceFrames>, 2>;

/// One note while it sounds. It begins and ends at 0.
class Oscillator
{
public:
    Oscillator(const Note& note, int rate, quint32 seed);

    bool hasEnded() const { return m_time >= m_note.length; }
    void addTo(Slice& slice);

private:
    using Samples = std::array<float, sliceFrames>;

    double loudness() const;
    Samples tone();
    Samples noise();

    Note m_note;
    double m_rate;
    double m_slideInSlice;
    double m_time = 0;
    float m_loudness = 0;

    quint32 m_phase = 0;
    quint32 m_random;
    float m_band = 0;
    float m_low = 0;
};

} // namespace kostka::audio
