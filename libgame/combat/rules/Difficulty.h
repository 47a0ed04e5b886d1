#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

struct Difficulty
{
    Text title;
    int experience = 0; ///< the figure that was compared with the party's thresholds

    /// "Hard (900 XP)".
    Text text() const;
};

/// Empty under rules that have no such thing, and with no party or no monster that has a challenge rating.
std::optional<Difficulty> difficultyOf(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

/// What each character gains for defeating those monsters.
int experienceEach(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels);

QList<Challenge> challengesOf(const Encounter& encounter);

/// The characters, without those who were dead before this fight.
QList<CombatantId> whoTakesPart(const Encounter& encounter);
QList<int> levelsOf(const Encounter& encounter);

} // namespace kostka::combat
