#include "libgame/audio/synth/Scores.h"

// The sounds of a dungeon's monsters, blows and spells.

namespace kostka::audio::score {

using enum Wave;
using enum Envelope;

Score swing()
{
    return {{{.wave = Noise, .length = 0.17, .pitch = 500, .slide = 3.5, .shape = Held, .attack = 0.08, .width = 0.4}},
            0.12};
}

/// It starts with a delay, because the swing's sound begins in the same tick.
Score blow()
{
    return {{{.at = 0.08, .length = 0.14, .pitch = 210, .slide = 0.45, .attack = 0.002},
             {.wave = Noise, .at = 0.08, .length = 0.1, .pitch = 1800, .slide = 0.4, .level = 0.7, .attack = 0.001},
             {.at = 0.08, .length = 0.2, .pitch = 1870, .level = 0.15}},
            0.2,
            0.15,
            0.35};
}

Score wound()
{
    return {{{.wave = Noise, .at = 0.08, .length = 0.08, .pitch = 600, .level = 0.7},
             {.wave = Reed, .at = 0.09, .length = 0.3, .pitch = 175, .slide = 0.62, .attack = 0.02}},
            0.22,
            0.1,
            0.3};
}

Score healing()
{
    Score score{.gain = 0.07, .echo = 0.4, .echoLength = 0.7};
    double at = 0;
    for (const char* name : {"F4", "A4", "C5", "F5"}) {
        score.notes.push_back({.at = at, .length = 0.6, .pitch = pitchOf(name), .shape = Held, .attack = 0.15});
        at += 0.06;
    }
    return score;
}

Score death()
{
    return {{{.wave = Reed,
              .at = 0.1,
              .length = 0.6,
              .pitch = 230,
              .slide = 0.3,
              .level = 0.7,
              .shape = Held,
              .attack = 0.03,
              .flutter = 12},
             {.wave = Noise, .at = 0.6, .length = 0.3, .pitch = 260, .level = 0.7},
             {.at = 0.6, .length = 0.25, .pitch = 85, .slide = 0.6}},
            0.17,
            0.25,
            0.6};
}

Score spell()
{
    const double minorThird = pitchOf("C5") / pitchOf("A4");

    return Score{{{.wave = Noise,
                   .length = 0.45,
                   .pitch = 700,
                   .slide = 5,
                   .level = 0.5,
                   .shape = Held,
                   .attack = 0.15,
                   .width = 0.2}},
                 0.11,
                 0.4,
                 0.8}
        .addSeries({.length = 0.25, .pitch = pitchOf("A5")}, 7, 0.05, 0.88, minorThird);
}

Score levelUp()
{
    Score score{.gain = 0.11, .echo = 0.3, .echoLength = 0.7};
    score.addSeries({.wave = Reed, .length = 0.11, .pitch = pitchOf("G4"), .shape = Held, .attack = 0.015}, 3, 0.11);
    for (const char* name : {"C5", "G4", "E4"})
        score.notes.push_back({.wave = Reed,
                               .at = 0.33,
                               .length = 0.7,
                               .pitch = pitchOf(name),
                               .level = 0.7,
                               .shape = Held,
                               .attack = 0.02});
    return score;
}

Score prowl()
{
    return Score{.gain = 0.26, .echo = 0.25, .echoLength = 0.4}
        .addSeries({.wave = Noise, .length = 0.13, .pitch = 330, .attack = 0.02}, 2, 0.16, 0.7)
        .addSeries({.wave = Noise, .at = 0.02, .length = 0.03, .pitch = 2600, .level = 0.3, .width = 0.3}, 2, 0.16,
                   0.7);
}

Score shout()
{
    return {{{.wave = Reed, .length = 0.5, .pitch = 250, .slide = 1.25, .shape = Held, .attack = 0.04, .flutter = 55},
             {.wave = Noise,
              .length = 0.5,
              .pitch = 850,
              .slide = 1.2,
              .level = 0.4,
              .shape = Held,
              .attack = 0.04,
              .width = 0.2}},
            0.16,
            0.35,
            0.8};
}

Score growl()
{
    return {{{.wave = Reed, .length = 0.75, .pitch = 105, .slide = 0.7, .shape = Held, .attack = 0.1, .flutter = 29},
             {.wave = Noise,
              .length = 0.7,
              .pitch = 620,
              .slide = 0.6,
              .level = 0.5,
              .shape = Held,
              .attack = 0.15,
              .flutter = 29,
              .width = 0.3}},
            0.17,
            0.2,
            0.5};
}

Score squeak()
{
    return Score{.gain = 0.09, .echo = 0.2, .echoLength = 0.3}.addSeries(
        {.length = 0.08, .pitch = 2100, .slide = 1.35, .shape = Held, .attack = 0.015, .flutter = 70}, 3, 0.11, 0.85,
        0.95);
}

Score hiss()
{
    return {{{.wave = Noise, .length = 0.6, .pitch = 4200, .slide = 0.8, .shape = Held, .attack = 0.12, .width = 0.3}},
            0.06};
}

Score rattle()
{
    return Score{.gain = 0.13, .echo = 0.2, .echoLength = 0.4}
        .addSeries({.wave = Hollow, .length = 0.03, .pitch = 880, .attack = 0.001}, 7, 0.061, 0.93, 0.97)
        .addSeries({.wave = Hollow, .at = 0.02, .length = 0.025, .pitch = 1190, .level = 0.7, .attack = 0.001}, 6,
                   0.083, 0.9, 1.02);
}

Score wail()
{
    return {{{.length = 1.1, .pitch = 560, .slide = 0.7, .shape = Held, .attack = 0.35},
             {.length = 1.1, .pitch = 567, .slide = 0.7, .level = 0.6, .shape = Held, .attack = 0.35},
             {.wave = Noise,
              .length = 1.1,
              .pitch = 1120,
              .slide = 0.7,
              .level = 0.2,
              .shape = Held,
              .attack = 0.35,
              .width = 0.1}},
            0.11,
            0.5,
            1};
}

} // namespace kostka::audio::score
