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

} // namespace kostka::combat
