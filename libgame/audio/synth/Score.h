#pragma once

#include "libgame/audio/Clip.h"

namespace kostka::audio {

enum class Wave {
    Sine,
    Hollow, ///< a few odd harmonics, like a wooden pipe
    Reed,   ///< a dozen harmonics, which buzz
    Noise,  ///< a band of it around the pitch
};

enum class Envelope {
    Struck, ///< dies away from its attack on
    Held,   ///< stays, and then fades over its last half
};

/// Times are in seconds, and pitches in hertz.
struct Note
{
    Wave wave = Wave::Sine;
    double at = 0;
    double length = 0.1;
    double pitch = 440;
    double slide = 1; ///< what the pitch has been multiplied by at the end
    double level = 1;
    Envelope shape = Envelope::Struck;
    double attack = 0.003;
    double flutter = 0; ///< how often in a second it swells and sinks
    double width = 1;   ///< of a noise's band, as a share of its pitch
    double pan = 0;
};

/// A sound or a piece of music, as the synthesiser takes it.
struct Score
{
    std::vector<Note> notes;
    double gain = 0.1;
    double echo = 0;       ///< its level beside that of the notes
    double echoLength = 0; ///< in seconds
    Format format;

    /// `note` gives the lowest partial.
    Score& addBell(const Note& note);
    Score& addChime(const Note& note);

    /// The note again and again, `interval` apart, each time with its level and pitch multiplied by those factors.
    Score& addSeries(Note note, int times, double interval, double fading = 1, double rising = 1);
};

/// In equal temperament, with A4 at 440 Hz. The name is such as "C4", "F#3" or "Bb2".
double pitchOf(std::string_view name);

} // namespace kostka::audio
