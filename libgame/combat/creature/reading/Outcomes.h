#pragma once

#include "libgame/combat/creature/reading/Scanner.h"

/// Reading what follows from a hit or a failed save. All text is plain wording.
namespace kostka::combat {

std::optional<Size> sizeOfWord(const QString& word);

/// "7 (1d8 + 3) piercing damage plus 2d6 fire", at the scanner's place. It passes over alternatives, and leaves out
/// parts that need a circumstance. Returns whether there was any.
bool takeDamage(Scanner& scanner, Outcome& outcome);

/// The conditions that a clause leaves for certain, as in "and the target is grappled (escape DC 14)".
void readConditions(const QString& clause, Outcome& outcome, std::optional<Size> largestTarget = {});

/// A later sentence about what is already there: a repeated save, a condition that comes with another, or a lower
/// maximum of hit points.
void readSequel(const QString& sentence, Outcome& outcome, bool followsSave);

/// The kinds of creature that a save is for, or spares. `setting` says who must save, and `sequel` follows the DC.
void readKinds(const QString& setting, const QString& sequel, SavingThrow& save);

/// The rest of a list in Kostka's own wording: "; heals 2d8; Prone (up to Large)".
void takeListedOutcomes(Scanner& scanner, Outcome& outcome);

} // namespace kostka::combat
