#include "libgame/audio/synth/Scores.h"

// The sounds of Szewc, the battle and the combat tracker.

namespace kostka::audio::score {

using enum Wave;
using enum Envelope;

Score refusal()
{
    return Score{.gain = 0.2}.addSeries({.wave = Hollow, .length = 0.16, .pitch = pitchOf("A3"), .attack = 0.008}, 2,
                                        0.11, 1, pitchOf("F3") / pitchOf("A3"));
}

Score win()
{
    Score score{.gain = 0.13, .echo = 0.3, .echoLength = 0.8};
    double at = 0;
    for (const char* name : {"C5", "E5", "G5", "C6"}) {
        score.addChime({.at = at, .length = 1.2, .pitch = pitchOf(name)});
        at += 0.12;
    }
    for (const char* name : {"C4", "G4", "E4"})
        score.notes.push_back({.wave = Hollow,
                               .at = 0.36,
                               .length = 1,
                               .pitch = pitchOf(name),
                               .level = 0.3,
                               .shape = Held,
                               .attack = 0.08});
    return score;
}

Score loss()
{
    Score score{.gain = 0.18, .echo = 0.3, .echoLength = 0.8};
    double at = 0;
    for (const char* name : {"E4", "C4", "B3", "A3"}) {
        score.notes.push_back({.wave = Hollow, .at = at, .length = 0.6 + at, .pitch = pitchOf(name), .attack = 0.02});
        at += 0.24;
    }
    return score;
}

Score line()
{
    return {{{.length = 0.05, .pitch = 620, .slide = 0.8, .attack = 0.002},
             {.wave = Noise,
              .length = 0.1,
              .pitch = 2200,
              .slide = 1.4,
              .level = 0.3,
              .shape = Held,
              .attack = 0.01,
              .width = 0.4}},
            0.22};
}

Score box()
{
    return Score{.gain = 0.16}
        .addChime({.length = 0.3, .pitch = pitchOf("E5")})
        .addChime({.at = 0.07, .length = 0.45, .pitch = pitchOf("A5")});
}

Score engine()
{
    return {{{.wave = Reed, .length = 0.9, .pitch = 62, .slide = 1.35, .shape = Held, .attack = 0.1, .flutter = 21},
             {.wave = Noise,
              .length = 0.9,
              .pitch = 260,
              .slide = 1.3,
              .level = 0.5,
              .shape = Held,
              .attack = 0.1,
              .flutter = 21},
             {.wave = Noise,
              .at = 0.1,
              .length = 0.7,
              .pitch = 1500,
              .level = 0.1,
              .shape = Held,
              .attack = 0.1,
              .flutter = 11,
              .width = 0.15}},
            0.17};
}

Score boots()
{
    constexpr int paces = 4;
    constexpr double pace = 0.17;

    return Score{.gain = 0.18}
        .addSeries({.length = 0.08, .pitch = 140, .slide = 0.7}, paces, pace, 0.9)
        .addSeries({.wave = Noise, .length = 0.11, .pitch = 900, .level = 0.8, .width = 0.9}, paces, pace, 0.9)
        .addSeries({.wave = Noise, .at = 0.03, .length = 0.08, .pitch = 1400, .level = 0.35, .width = 0.7}, paces,
                   pace);
}

Score shot()
{
    return {{{.wave = Noise, .length = 0.16, .pitch = 3000, .slide = 0.15, .attack = 0.001, .width = 1.4},
             {.length = 0.14, .pitch = 240, .slide = 0.3, .attack = 0.001}},
            0.16,
            0.35,
            0.5};
}

Score hit()
{
    return {{{.wave = Noise, .length = 0.7, .pitch = 800, .slide = 0.12, .attack = 0.004, .width = 1.4},
             {.length = 0.45, .pitch = 110, .slide = 0.4, .attack = 0.004}},
            0.16,
            0.2,
            0.4};
}

Score turn()
{
    return Score{.gain = 0.17}.addChime({.length = 0.55, .pitch = pitchOf("G4"), .attack = 0.005});
}

/// It often plays together with the sound of a new turn, so its notes fit that chord.
Score expiry()
{
    return Score{.gain = 0.11}
        .addChime({.length = 0.4, .pitch = pitchOf("D6")})
        .addChime({.at = 0.13, .length = 0.4, .pitch = pitchOf("B5")})
        .addChime({.at = 0.26, .length = 0.7, .pitch = pitchOf("D5")});
}

} // namespace kostka::audio::score
