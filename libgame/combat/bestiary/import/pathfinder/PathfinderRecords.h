#pragma once

#include "libgame/combat/bestiary/import/FigureReader.h"

namespace kostka::combat {

struct XmlRecord;

/// A first-edition stat block with a field for each printed line, under the keys of Combat Manager or of the layout in
/// Fantasy Statblocks.
Result<ReadCreature> readPathfinder1Fields(const Node& record, FigureReader figures = {});

/// By the name of the file's outermost element, in lower case.
bool isCombatManagerRoot(const QString& name);

/// A `Monster`, a `Spell`, or a `Character` of a party or an encounter, which holds a `Monster`.
void takeCombatManagerElement(const XmlRecord& element, const Text& place, Import& import);

/// The second edition has modifiers only. These are the scores that give them.
void readPathfinder2Modifiers(const std::array<FileValue, 6>& cells, FigureReader& figures, StatBlockText& creature);

/// `line` is as pathfinder2Strike() takes it. One that is no strike is kept as an action with that text.
void addPathfinder2Strike(bool isRanged, const QString& line, StatBlockText& creature);

/// Regeneration, fast healing, and whatever else follows the hit points.
void addPathfinder2HitPointNote(const QString& note, StatBlockText& creature);

} // namespace kostka::combat
