#pragma once

#include "libgame/combat/creature/Creature.h"

/// Reading the short lines of a stat block.
namespace kostka::combat {

struct NameAndUsage
{
    QString name;
    Usage usage;
};

/// From such as "Fire Breath (Recharge 5-6)". Brackets that say more than Usage holds stay in the name.
NameAndUsage readUsage(FeatureKind kind, const QString& heading);

/// "dex", "Dexterity" or "Reflex".
std::optional<Ability> abilityCalled(QStringView word);

/// "Con +6, Int +8". Sets the saves, their note and whether they are Pathfinder's.
void readSaves(const QString& line, Creature& creature);

QList<Skill> readSkills(const QString& line);

/// Adds to the creature's defences. An immunity that names no damage is one to a condition.
void readDefences(DefenceKind kind, const QStringList& phrases, Creature& creature);

void readConditionImmunities(const QStringList& phrases, Creature& creature);

/// "Mage Hand" of "mage hand", and "Cone of Cold" of "cone of cold".
QString inTitleCase(const QString& words);

/// Cuts at any of the separators, except inside brackets. Leaves out what is empty.
QStringList cutOutsideBrackets(const QString& text, QStringView separators);

/// Longer text is no list of words, and is kept in one piece: cut up, it would take many times the memory.
constexpr qsizetype longestList = 10'000;

} // namespace kostka::combat
