#pragma once

#include "libgame/combat/ring/Encounter.h"

#include <algorithm>

namespace kostka::combat {

struct Difficulty
{
    Text title;
    int experience = 0; ///< the figure that was compared with the party's thresholds

    /// "Hard (900 XP)".
    Text text() const;
};

/// The nearest entry, for an index beyond the table.
template <class Entries>
auto entryOf(const Entries& entries, qsizetype index)
{
    return entries[size_t(std::clamp<qsizetype>(index, 0, std::ssize(entries) - 1))];
}

int averageLevel(const QList<int>& levels);

/// Empty under rules that have no such thing, and with no party or no monster that has a challenge rating.
std::optional<Difficulty> difficultyOf(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

/// What each character gains for defeating those monsters.
int experienceEach(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

QList<Challenge> challengesOf(const Encounter& encounter);

/// The characters, without those who were dead before this fight.
QList<CombatantId> whoTakesPart(const Encounter& encounter);
QList<int> levelsOf(const Encounter& encounter);

} // namespace kostka::combat
