#pragma once

#include "libgame/combat/bestiary/import/FigureReader.h"

/// The stat blocks of Fantasy Statblocks, a plug-in of Obsidian. A layout decides what their keys mean.
namespace kostka::combat {

/// `original` is what the block extends; its own fields replace the original's.
Result<ReadCreature> readFantasyStatblock(const Node& block, FigureReader figures = {},
                                          const StatBlockText& original = {});

/// Both the basic layout, whose lines are named texts, and the newer one with a key for each figure.
Result<ReadCreature> readPathfinder2Layout(const Node& block, FigureReader figures);

/// Links become the words that they show. This also makes sound YAML of `type: [[Fey]]`, as the plug-in does.
QString withoutNoteLinks(QString text);

/// A text or a list of them, without Markdown.
QString wordsOfNote(const Node& text, const QString& separator = ", ");

/// "Stealth +6, Perception +2" from a map, from a list of maps, or from named texts.
QString bonusesOfNote(const Node& bonuses);

/// The keys that are about the note or its looks.
const QStringList& keysOfNotes();

} // namespace kostka::combat
