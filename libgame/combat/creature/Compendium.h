#pragma once

#include "libgame/combat/creature/Spell.h"
#include "libgame/combat/creature/StatBlockText.h"
#include "libgame/combat/rules/Rules.h"

/// What ships in resources/combat: SRD 5.2 for the rules of 2024, and SRD 5.1 for all others. The Pathfinders get no
/// spells, as theirs differ under the same names. Each file is parsed when it is first asked for, by whichever thread.
namespace kostka::combat {

/// resources/combat/NAME.json, which must exist.
QByteArray shippedFile(const QString& name);

/// "SRD 5.1" or "SRD 5.2".
QString sourceOfBuiltIn(Rules rules);

/// By their English names.
const QList<Creature>& builtInCreatures(Rules rules);
const QList<Spell>& builtInSpells(Rules rules);

/// By the English name, in any letter case. Null if there is none.
const Creature* findCreature(Rules rules, const QString& name);
const Spell* findSpell(Rules rules, const QString& name);

/// The same, or by the name in the user's language, with or without its accents.
const Spell* spellNamed(Rules rules, const QString& typed);

/// Those whose name holds the letters, in the user's language or in English. Names that begin so come first.
QList<const Spell*> spellsMatching(Rules rules, const QString& typed);

/// The creatures that Kostka shipped while its formats had version 1. Stored fights still hold them.
const QList<StatBlockText>& version1Starters();

/// One creature of SRD 5.1 by its exact name, without parsing the others. It must exist.
Creature builtInCreature(const QString& name);

} // namespace kostka::combat
