#include "libgame/audio/synth/Scores.h"
#include "libgame/core/Random.h"

// Ambient music: slow chords, and over them a few notes of each chord, picked by seeded chance.

namespace kostka::audio::score {
namespace {

enum class Lead { Chime, Pipe, Bell };

/// The bass first.
using Chord = std::array<const char*, 4>;

struct Mood
{
    std::vector<Chord> chords;
    double secondsInChord = 8;
    Wave pad = Wave::Sine;
    Lead lead = Lead::Chime;
    int beatsInChord = 8;
    int chanceOfNote = 50; ///< on each beat, in percent
    double wind = 0;       ///< its level
    quint64 seed = 0;
};

/// Each chord swells while the one before it fades.
void addPad(Score& score, const Mood& mood, const Chord& chord, double at)
{
    constexpr std::array pans{0.0, -0.5, 0.1, 0.5};
    const Note swell{
        .at = at, .length = 1.5 * mood.secondsInChord, .shape = Envelope::Held, .attack = 0.4 * mood.secondsInChord};

    for (size_t i = 0; i < chord.size(); ++i) {
        Note& note = score.notes.emplace_back(swell);
        note.wave = i == 0 ? Wave::Hollow : mood.pad;
        note.pitch = pitchOf(chord[i]);
        note.level = i == 0 ? 0.55 : 0.32;
        note.pan = pans[i];
    }

    if (mood.wind > 0) {
        Note& gust = score.notes.emplace_back(swell);
        gust.wave = Wave::Noise;
        gust.pitch = 2 * pitchOf(chord.back());
        gust.slide = 0.6;
        gust.level = mood.wind;
        gust.width = 0.2;
    }
}

void addLead(Score& score, Lead lead, double at, double pitch, double level, double pan)
{
    switch (lead) {
    case Lead::Chime:
        score.addChime({.at = at, .length = 3, .pitch = pitch, .level = level, .attack = 0.008, .pan = pan});
        break;
    case Lead::Bell:
        score.addBell({.at = at, .length = 6, .pitch = pitch / 2, .level = level / 2, .attack = 0.008, .pan = pan});
        break;
    case Lead::Pipe:
        score.notes.push_back({.wave = Wave::Hollow,
                               .at = at,
                               .length = 2.2,
                               .pitch = pitch,
                               .level = level / 2,
                               .shape = Envelope::Held,
                               .attack = 0.35,
                               .pan = pan});
    }
}

/// The tune walks up and down the chord's upper notes, over two octaves.
void addTune(Score& score, const Mood& mood, const Chord& chord, double at, Random& random)
{
    constexpr int upperNotes = 3;
    constexpr int rungs = 5;

    // The first beats belong to the change of chord, while the old one still sounds.
    int rung = random.below(rungs);
    for (int beat = mood.beatsInChord / 4; beat < mood.beatsInChord; ++beat) {
        if (random.below(100) >= mood.chanceOfNote)
            continue;

        const bool rises = rung == 0 || (rung < rungs - 1 && random.below(2) == 0);
        rung += rises ? 1 : -1;

        const double pitch = pitchOf(chord[size_t(1 + rung % upperNotes)]) * (rung < upperNotes ? 2 : 4);
        const double level = random.between(45, 80) / 100.0;
        const double pan = random.between(-50, 50) / 100.0;
        addLead(score, mood.lead, at + beat * mood.secondsInChord / mood.beatsInChord, pitch, level, pan);
    }
}

Score pieceIn(const Mood& mood)
{
    constexpr int rounds = 3;

    // Nothing in it is high, so half the mixer's rate is enough.
    Score score{.gain = 0.075, .echo = 0.3, .echoLength = 3, .format = {mixRate / 2, 2}};
    Random random(mood.seed);

    double at = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const Chord& chord : mood.chords) {
            addPad(score, mood, chord, at);
            addTune(score, mood, chord, at, random);
            at += mood.secondsInChord;
        }
    }
    addPad(score, mood, mood.chords.front(), at);
    return score;
}

} // namespace

Score cloister()
{
    return pieceIn({.chords = {{"D2", "A3", "D4", "F4"},
                               {"F2", "A3", "C4", "F4"},
                               {"C2", "G3", "C4", "E4"},
                               {"G2", "G3", "B3", "D4"}},
                    .secondsInChord = 7,
                    .chanceOfNote = 70,
                    .seed = 1});
}

Score depths()
{
    return pieceIn({.chords = {{"A1", "E3", "A3", "C4"},
                               {"F2", "F3", "A3", "C4"},
                               {"D2", "F3", "A3", "D4"},
                               {"E2", "E3", "G3", "B3"}},
                    .secondsInChord = 9,
                    .lead = Lead::Pipe,
                    .beatsInChord = 6,
                    .wind = 0.1,
                    .seed = 2});
}

Score crypt()
{
    return pieceIn({.chords = {{"C2", "Eb3", "G3", "C4"},
                               {"Db2", "F3", "Ab3", "Db4"},
                               {"F2", "F3", "Ab3", "C4"},
                               {"G1", "D3", "G3", "B3"}},
                    .secondsInChord = 10,
                    .pad = Wave::Hollow,
                    .chanceOfNote = 30,
                    .wind = 0.16,
                    .seed = 3});
}

Score belfry()
{
    return pieceIn({.chords = {{"E2", "B3", "E4", "G4"},
                               {"A2", "C4", "E4", "A4"},
                               {"E2", "B3", "E4", "G4"},
                               {"B1", "B3", "D4", "F#4"}},
                    .secondsInChord = 6,
                    .pad = Wave::Hollow,
                    .lead = Lead::Bell,
                    .beatsInChord = 4,
                    .chanceOfNote = 60,
                    .wind = 0.08,
                    .seed = 4});
}

} // namespace kostka::audio::score
