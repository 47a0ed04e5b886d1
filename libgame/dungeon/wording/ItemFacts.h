#pragma once

#include "libgame/dungeon/model/Map.h"

/// Stats and items in a player's words.
namespace kostka::dungeon {

/// A stat, or the pair that bounds a roll, such as "Attack" and "3–9".
struct StatReading
{
    Text label;
    Text value;
    int worth = 0; ///< more is better; 0 if the stat is absent
};

/// The same stats in the same order for everyone. The first `mainStatReadings` are those that every hero has.
QList<StatReading> readingsOf(const Stats& stats);
constexpr qsizetype mainStatReadings = 6;

struct StatDifference
{
    Text words;   ///< such as "Attack 3–9 → 5–12"
    int gain = 0; ///< below 0 for a loss
};

QList<StatDifference> differencesOf(const Stats& before, const Stats& after);

/// The elements that harm someone more than others, and those that harm them less: a line for each of the two.
QList<Text> weaknessesOf(const Stats& stats);

/// What it does, what it demands and what it is worth, a few words each.
QList<Text> factsOf(const Adventure& adventure, const ItemKind& kind);

} // namespace kostka::dungeon
