#pragma once

#include "libgame/combat/bestiary/import/Node.h"

/// Lines of a stat block that several JSON formats keep as objects. Plain text passes through.
namespace kostka::combat {

/// Speeds or senses, from such as {"walk": 30, "fly": "80 ft.", "hover": true}.
QString measuresOf(const Node& measures);

/// From such as {"dexterity": 7}, in the order of the abilities.
QString savingThrowsOf(const Node& saves);

/// From such as {"animal_handling": 2}.
QString skillsOf(const Node& skills);

QString withSubtype(const QString& type, const QString& subtype);

/// From an abbreviation such as "L" or "grg". Other words pass through.
QString sizeCalled(const QString& code);

/// The 18 skills of D&D in the order of the alphabet, such as "Animal Handling".
const QStringList& fifthEditionSkills();

/// D&D's spell slots by level, from level 1. A warlock's levels count apart from those of other casters.
QList<int> spellSlotsOf(int casterLevel, int pactLevel = 0);

/// 0 unless it is a number that a character's experience can be.
int experienceIn(const QString& text);

} // namespace kostka::combat
