#pragma once

#include "libgame/combat/creature/SentenceWriter.h"

#include <QStringList>

/// The spellings of printed stat blocks, which readStatBlock() reads.
namespace kostka::combat {

QString capitalised(QString words);

/// Joins the parts that are not empty.
QString joinFilled(QStringList parts, const QString& separator = ", ");

/// Cuts at commas and semicolons, except inside brackets.
QStringList listedWords(const QString& text);

/// Resistances and the like, in lower case: a phrase for each plain type, and one for a qualified group.
QStringList defencePhrases(const QString& text);

/// The first roll in the text, such as "2d6+2". Empty if there is none, or only the placeholder 1d1.
QString hitDiceIn(const QString& text);

/// Adds the Constitution bonus to dice that have none, if that gives the stated hit points.
QString withHitPointBonus(const QString& dice, int constitution, int hitPoints);

QString rechargeLimit(int leastRoll);
QString dailyLimit(int times, int timesInLair = 0);
inline const char* const restLimit = "Recharges after a Short or Long Rest";

/// Puts the limit of use in brackets after the name, unless the name has one already.
QString withLimit(const QString& name, const QString& limit);
QString withLegendaryCost(const QString& name, int cost);

/// From "can take 3 legendary actions", "(3/Turn)" or "Uses: 3"; else 0.
int legendaryTotalIn(const QString& text);

/// From "Uses: 3 (4 in Lair)"; else 0.
int legendaryTotalInLair(const QString& text);

/// "natural armor" from "17 (natural armor)", and "with shield" from "15 with shield".
QString remarkOn(const QString& figure);

/// The sum of the levels in "Fighter 3 / Rogue 2", or nothing.
QString levelsIn(const QString& classes);

/// Paragraphs become lines, and entities characters.
QString withoutHtml(QString html);

/// The text of a feature, without Markdown's emphasis or HTML's paragraphs.
QString tidyText(QString text);

} // namespace kostka::combat
