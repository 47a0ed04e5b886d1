#include "libgame/audio/synth/Synthesiser.h"

#include "libgame/audio/synth/Oscillator.h"
#include "libgame/core/Random.h"

#include <numbers>

namespace kostka::audio {
namespace {

/// Reverberation by a feedback delay network: four delays that feed each other, and lose the high tones first.
class Echo
{
public:
    explicit Echo(const Score& score)
        : m_level(float(score.echo))
    {
        constexpr std::array delays{0.0297, 0.0371, 0.0533, 0.0719};
        constexpr double levelAtEnd = 0.001;

        for (size_t i = 0; i < m_lines.size() && m_level > 0; ++i) {
            m_lines[i].samples.resize(size_t(delays[i] * score.format.rate));
            m_lines[i].feedback = float(std::pow(levelAtEnd, delays[i] / score.echoLength));
        }
    }

    void addTo(Slice& slice)
    {
        for (int i = 0; i < sliceFrames && m_level > 0; ++i) {
            const float dry = (slice[0][i] + slice[1][i]) / 2;
            const float a = m_lines[0].heard();
            const float b = m_lines[1].heard();
            const float c = m_lines[2].heard();
            const float d = m_lines[3].heard();

            // A Hadamard matrix, which keeps the energy.
            m_lines[0].feed(dry + (a + b + c + d) / 2);
            m_lines[1].feed(dry + (a - b + c - d) / 2);
            m_lines[2].feed(dry + (a + b - c - d) / 2);
            m_lines[3].feed(dry + (a - b - c + d) / 2);

            slice[0][i] += m_level * (a + c) / 2;
            slice[1][i] += m_level * (b + d) / 2;
        }
    }

private:
    struct Line
    {
        std::vector<float> samples;
        float feedback = 0;
        float dulled = 0;
        size_t next = 0;

        float heard() { return feedback * (dulled = (dulled + samples[next]) / 2); }

        void feed(float level)
        {
            samples[next] = level;
            next = next + 1 == samples.size() ? 0 : next + 1;
        }
    };

    std::array<Line, 4> m_lines;
    float m_level;
};

class ScoreStream : public Stream
{
public:
    explicit ScoreStream(Score score)
        : m_score(std::move(score))
        , m_echo(m_score)
    {
        std::ranges::stable_sort(m_score.notes, {}, &Note::at);
        for (const Note& note : m_score.notes)
            m_slices = std::max(m_slices, sliceAt(note.at + note.length + m_score.echoLength) + slicesOfFade);
    }

    Format format() const override { return m_score.format; }

    Result<bool> readMore(std::vector<qint16>& samples) override
    {
        if (m_slice == m_slices)
            return false;

        append(nextSlice(), samples);
        ++m_slice;
        return true;
    }

private:
    static constexpr int slicesOfFade = 10;

    int sliceAt(double time) const { return int(time * m_score.format.rate / sliceFrames); }

    Slice nextSlice()
    {
        for (; m_begun < m_score.notes.size() && sliceAt(m_score.notes[m_begun].at) <= m_slice; ++m_begun)
            m_sounding.emplace_back(m_score.notes[m_begun], m_score.format.rate, quint32(m_random.next()));

        Slice slice{};
        for (Oscillator& oscillator : m_sounding)
            oscillator.addTo(slice);
        std::erase_if(m_sounding, std::mem_fn(&Oscillator::hasEnded));

        m_echo.addTo(slice);
        return slice;
    }

    /// A high-pass filter removes the DC offset.
    void append(const Slice& slice, std::vector<qint16>& samples)
    {
        constexpr float lowestPitch = 20;

        const float drift = 2 * std::numbers::pi_v<float> * lowestPitch / float(m_score.format.rate);
        const float gain = float(m_score.gain) * std::min(1.0F, float(m_slices - 1 - m_slice) / slicesOfFade);

        for (int i = 0; i < sliceFrames; ++i) {
            for (int side = 0; side < m_score.format.channels; ++side) {
                const float level = slice[side][i] - m_offsets[side];
                m_offsets[side] += drift * level;
                samples.push_back(toSample(gain * level));
            }
        }
    }

    Score m_score;
    Echo m_echo;
    Random m_random;
    std::vector<Oscillator> m_sounding;
    std::array<float, 2> m_offsets{};
    size_t m_begun = 0;
    int m_slice = 0;
    int m_slices = 0;
};

} // namespace

std::unique_ptr<Stream> perform(Score score)
{
    return std::make_unique<ScoreStream>(std::move(score));
}

} // namespace kostka::audio
