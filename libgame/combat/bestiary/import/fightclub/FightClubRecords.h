#pragma once

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/fightclub/XmlRecord.h"

/// Fight Club 5 and Game Master 5 read compendiums, which spell everything out. What they write themselves has numbers
/// for words, and leaves out what is usual. The readers take both.
namespace kostka::combat {

/// A `monster`, `npc` or `pc` with a stat block. The program writes ratings of 1/2, 1/4, 1/8 and 0 as 0, -1, -2 and -3.
Result<ReadCreature> readFightClubCreature(const XmlRecord& record, bool isFromProgram);

/// A player's `character`, whose figures follow from its race, classes and items.
Result<ReadCreature> readFightClubCharacter(const XmlRecord& record);

Spell readFightClubSpell(const XmlRecord& record);

/// Adds the `spell` children of `owner` to `casting`, and gives their texts to `figures`.
void readSpellChildren(const XmlRecord& owner, Spellcasting& casting, FigureReader& figures);

/// From "4,3,2,0,", where the first number is that of cantrips.
QList<int> slotsInList(const QString& list);

QString sizeOfFightClub(const QString& code);

} // namespace kostka::combat
