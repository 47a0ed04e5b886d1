#include "libgame/audio/synth/Scores.h"

// The sounds of a dungeon's floors, doors and things.

namespace kostka::audio::score {

using enum Wave;
using enum Envelope;

Score step()
{
    return {{{.length = 0.07, .pitch = 170, .slide = 0.6},
             {.wave = Noise, .length = 0.07, .pitch = 700, .level = 0.6, .width = 0.9},
             {.wave = Noise, .at = 0.05, .length = 0.07, .pitch = 1700, .level = 0.2, .attack = 0.01, .width = 0.6}},
            0.17,
            0.2,
            0.35};
}

Score bump()
{
    return {{{.wave = Hollow, .length = 0.2, .pitch = 105, .slide = 0.6},
             {.wave = Noise, .length = 0.1, .pitch = 350, .level = 0.5}},
            0.22,
            0.12,
            0.3};
}

Score door()
{
    return {{{.wave = Noise, .length = 0.05, .pitch = 1100, .level = 0.6, .width = 0.3},
             {.wave = Reed,
              .at = 0.04,
              .length = 0.6,
              .pitch = 190,
              .slide = 1.6,
              .level = 0.4,
              .shape = Held,
              .attack = 0.12,
              .flutter = 31},
             {.wave = Noise, .length = 0.7, .pitch = 220, .level = 0.5, .shape = Held, .attack = 0.1, .flutter = 13},
             {.wave = Hollow, .at = 0.66, .length = 0.22, .pitch = 90, .slide = 0.7, .level = 1.2}},
            0.17,
            0.25,
            0.6};
}

Score lever()
{
    return Score{{{.wave = Hollow, .at = 0.17, .length = 0.14, .pitch = 200, .slide = 0.7, .level = 1.2},
                  {.wave = Noise, .at = 0.17, .length = 0.12, .pitch = 950, .level = 0.7, .width = 0.1}},
                 0.16,
                 0.15,
                 0.4}
        .addSeries({.wave = Noise, .length = 0.03, .pitch = 1500, .level = 0.7, .attack = 0.001, .width = 0.25}, 4,
                   0.04, 1, 1.08);
}

Score plate()
{
    return {{{.wave = Noise,
              .length = 0.2,
              .pitch = 480,
              .slide = 0.6,
              .level = 0.6,
              .shape = Held,
              .attack = 0.03,
              .flutter = 45,
              .width = 0.5},
             {.at = 0.18, .length = 0.1, .pitch = 300, .slide = 0.8, .level = 1.2}},
            0.17,
            0.15,
            0.4};
}

Score locked()
{
    return Score{.gain = 0.15, .echo = 0.1, .echoLength = 0.3}
        .addSeries({.wave = Noise, .length = 0.06, .pitch = 1250, .attack = 0.001, .width = 0.12}, 3, 0.09, 0.8)
        .addSeries({.length = 0.05, .pitch = 260}, 3, 0.09, 0.8);
}

Score unlocked()
{
    return Score{.gain = 0.14, .echo = 0.15, .echoLength = 0.4}
        .addSeries({.wave = Noise, .length = 0.05, .pitch = 1700, .attack = 0.001, .width = 0.15}, 2, 0.12, 1.2, 1.4)
        .addChime({.at = 0.13, .length = 0.35, .pitch = pitchOf("E6"), .level = 0.5});
}

Score take()
{
    return {{{.wave = Noise,
              .length = 0.1,
              .pitch = 1400,
              .slide = 1.8,
              .level = 0.3,
              .shape = Held,
              .attack = 0.03,
              .width = 0.6},
             {.at = 0.03, .length = 0.14, .pitch = 420, .slide = 1.9, .attack = 0.01}},
            0.17};
}

Score drop()
{
    return Score{.gain = 0.16, .echo = 0.15, .echoLength = 0.35}
        .addSeries({.wave = Hollow, .length = 0.07, .pitch = 330, .slide = 0.8, .attack = 0.002}, 2, 0.1, 0.4)
        .addSeries({.wave = Noise, .length = 0.04, .pitch = 1000, .level = 0.5, .width = 0.6}, 2, 0.1, 0.4);
}

Score hurl()
{
    return {{{.wave = Noise,
              .length = 0.34,
              .pitch = 1900,
              .slide = 0.4,
              .shape = Held,
              .attack = 0.06,
              .flutter = 14,
              .width = 0.25}},
            0.1};
}

Score splash()
{
    return Score{
        {{.wave = Noise, .length = 0.55, .pitch = 2400, .slide = 0.35, .attack = 0.02, .width = 0.9}}, 0.13, 0.25, 0.5}
        .addSeries({.at = 0.06, .length = 0.08, .pitch = 380, .slide = 2.2, .level = 0.7}, 4, 0.085, 0.75, 1.22);
}

Score fall()
{
    return {{{.wave = Noise,
              .length = 0.5,
              .pitch = 1200,
              .slide = 0.25,
              .level = 0.5,
              .shape = Held,
              .attack = 0.1,
              .width = 0.15},
             {.wave = Hollow, .at = 0.45, .length = 0.35, .pitch = 95, .slide = 0.5, .level = 1.2},
             {.wave = Noise, .at = 0.45, .length = 0.25, .pitch = 400, .level = 0.6}},
            0.18,
            0.25,
            0.7};
}

Score teleport()
{
    return {{{.length = 0.6, .pitch = 260, .slide = 6, .shape = Held, .attack = 0.1, .flutter = 18},
             {.at = 0.05,
              .length = 0.6,
              .pitch = 390,
              .slide = 6,
              .level = 0.5,
              .shape = Held,
              .attack = 0.1,
              .flutter = 23}},
            0.13,
            0.4,
            0.8};
}

Score alarm()
{
    constexpr int strokes = 5;

    Score score{.gain = 0.08, .echo = 0.25, .echoLength = 0.6};
    for (int stroke = 0; stroke < strokes; ++stroke)
        score.addBell({.at = 0.12 * stroke, .length = 0.5, .pitch = pitchOf("F#5")});
    return score;
}

Score drink()
{
    return Score{.gain = 0.2}.addSeries({.length = 0.13, .pitch = 210, .slide = 2.1, .attack = 0.015}, 3, 0.17, 0.9,
                                        1.12);
}

Score flute()
{
    Score score{.gain = 0.13, .echo = 0.3, .echoLength = 0.8};
    double at = 0;
    for (const char* name : {"D5", "F5", "A5"}) {
        const Note note{
            .wave = Hollow, .at = at, .length = 0.3 + at / 2, .pitch = pitchOf(name), .shape = Held, .attack = 0.05};
        Note breath = note;
        breath.wave = Noise;
        breath.level = 0.08;
        breath.width = 0.3;
        score.notes.insert(score.notes.end(), {note, breath});
        at += 0.22;
    }
    return score;
}

Score bell()
{
    return Score{.gain = 0.16, .echo = 0.2, .echoLength = 1}.addBell({.length = 4.5, .pitch = pitchOf("D3")});
}

/// Made to be looped.
Score drips()
{
    return {{{.length = 0.07, .pitch = 900, .slide = 2},
             {.at = 0.9, .length = 0.06, .pitch = 1250, .slide = 1.8, .level = 0.5},
             {.at = 2.1, .length = 0.08, .pitch = 760, .slide = 2.1, .level = 0.8}},
            0.14,
            0.5,
            1.3};
}

} // namespace kostka::audio::score
