#pragma once

namespace kostka {

/// Something that happened in a tab and has a sound.
enum class Cue {
    Refusal,
    Win,
    Loss,

    // Szewc
    Line,
    Box,

    // The battle
    Engine,
    Boots,
    Shot,
    Hit,

    // The combat tracker
    Turn,
    Expiry,
};

} // namespace kostka
