#pragma once

#include "libgame/combat/ring/Encounter.h"

#include <QHash>

/// A character's sheet is its stat block. What it has spent of it is kept in its Combatant.
namespace kostka::combat {

constexpr int mostExperience = 500'000'000;

/// Its own stat block, also while it is in another shape, with the name and figures that it has in the fight.
/// Effects do not count.
Creature sheetOf(const Encounter& encounter, CombatantId id);

/// Those that the sheet states, or else 10 plus the skill or the ability's modifier.
PassiveScores passiveScoresOf(const Creature& sheet);

/// By level, from 1. All of a character's classes share them.
QList<int> slotsOf(const Creature& sheet);
/// Those that return with a rest of that length, and with no shorter one.
QList<int> slotsOf(const Creature& sheet, RestLength length);
/// A sheet that has no feature for such slots gets one, called `featureName`.
Creature withSlots(Creature sheet, RestLength length, QList<int> counts, const QString& featureName);

/// The sides of each, the largest first.
QList<int> hitDiceOf(const Creature& sheet);
/// None under rules that have no use for them.
QList<int> hitDiceLeft(const Encounter& encounter, CombatantId id);

/// Finds a character among newly imported ones: by the id that another program gave it, or else by its name.
class ImportedCharacters
{
public:
    /// Monsters are left out.
    explicit ImportedCharacters(const QList<Creature>& creatures);

    const QList<Creature>& sheets() const { return m_sheets; }
    /// Its newer sheet, or null.
    const Creature* find(const Creature& known) const;
    /// The characters of `bestiary` that have a newer sheet here.
    QList<Creature> outdatedAmong(const QList<Creature>& bestiary) const;

private:
    QList<Creature> m_sheets;
    QHash<QString, qsizetype> m_byOrigin;
    QMultiHash<QString, qsizetype> m_byName;
};

} // namespace kostka::combat
