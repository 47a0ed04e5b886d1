#pragma once

#include "libgame/combat/ring/Encounter.h"

#include <algorithm>

namespace kostka::combat {

struct Difficulty
{
    Text title;
    int experience = 0; ///< the figure that was compared with the party's thresholds
    qsizetype band = 0; ///< indexes bandsOf()

    /// "Hard (900 XP)".
    Text text() const;
};

/// One grade of difficulty for a party. It reaches up to where the next one begins.
struct DifficultyBand
{
    Text title;
    int least = 0;
    int aim = 0; ///< what an encounter of this grade is best built to
};

/// Grades that begin at the thresholds, after one for all that is below them. `titles` is one longer.
QList<DifficultyBand> bandsFromThresholds(const QList<Text>& titles, const QList<int>& thresholds);

/// The index of the band that holds the figure.
qsizetype bandOf(const QList<DifficultyBand>& bands, int experience);

/// The nearest entry, for an index beyond the table.
template <class Entries>
auto entryOf(const Entries& entries, qsizetype index)
{
    return entries[size_t(std::clamp<qsizetype>(index, 0, std::ssize(entries) - 1))];
}

int averageLevel(const QList<int>& levels);

/// Empty under rules that have no such thing, and with no party or no monster that has a challenge rating.
std::optional<Difficulty> difficultyOf(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

/// From the easiest up. Empty under rules that have none, and with no party.
QList<DifficultyBand> bandsOf(Rules rules, const QList<int>& levels);

/// What each character gains for defeating those monsters.
int experienceEach(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

QList<Challenge> challengesOf(const Encounter& encounter);

/// The characters, without those who were dead before this fight.
QList<CombatantId> whoTakesPart(const Encounter& encounter);
QList<int> levelsOf(const Encounter& encounter);

} // namespace kostka::combat
