#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/creature/StatBlockText.h"

namespace kostka::combat {

/// Fills the lines of the stat block that are words: its kind, speed, saves, skills, defences, senses and so on.
void readFiveToolsLines(const Node& monster, StatBlockText& creature);

/// What follows the first armour class: where it comes from, and the others.
QString armorNoteOfMonster(const Node& armorClasses);

} // namespace kostka::combat
