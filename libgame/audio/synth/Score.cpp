#include "libgame/audio/synth/Score.h"

namespace kostka::audio {
namespace {

/// All as shares of the note's own.
struct Partial
{
    double pitch;
    double level;
    double length;
};

void addPartials(Score& score, const Note& note, std::initializer_list<Partial> partials)
{
    for (const Partial& partial : partials) {
        Note& added = score.notes.emplace_back(note);
        added.pitch *= partial.pitch;
        added.level *= partial.level;
        added.length *= partial.length;
    }
}

} // namespace

/// A church bell's hum, prime, minor third, fifth and nominal, and one partial above.
Score& Score::addBell(const Note& note)
{
    addPartials(
        *this, note,
        {{1, 0.6, 1}, {2, 0.7, 0.7}, {2.378, 0.4, 0.55}, {2.997, 0.15, 0.4}, {4, 0.45, 0.35}, {6.01, 0.12, 0.15}});
    return *this;
}

Score& Score::addChime(const Note& note)
{
    addPartials(*this, note, {{1, 1, 1}, {2, 0.22, 0.5}, {4, 0.07, 0.2}});
    return *this;
}

Score& Score::addSeries(Note note, int times, double interval, double fading, double rising)
{
    for (int i = 0; i < times; ++i) {
        notes.push_back(note);
        note.at += interval;
        note.level *= fading;
        note.pitch *= rising;
    }
    return *this;
}

double pitchOf(std::string_view name)
{
    constexpr std::string_view keyboard = "C D EF G A B";

    const int accidental = name[1] == '#' ? 1 : name[1] == 'b' ? -1 : 0;
    const int semitones = int(keyboard.find(name.front())) - int(keyboard.find('A')) + accidental;
    return 440 * std::exp2(name.back() - '4' + semitones / 12.0);
}

} // namespace kostka::audio
