#pragma once

#include "libgame/dungeon/model/Map.h"

/// How sentences name things. Each says so if its thing is not chosen yet, or is missing.
/// Czech and Polish decline nouns, so a phrase fits only the place in a clause that its comment names.
namespace kostka::dungeon::phrase {

/// In quotation marks, on one line, and shortened if it is long.
Text quoted(const Text& words);

/// A name or code that the author typed.
Text typed(const QString& words);

Text missing(const Text& thing);

/// The number that follows the word "sector", with the name of the place if it has one.
Text sectorNumber(const Map& map, SectorId id);

/// "on the north side of sector 12".
Text onSide(const Map& map, Place place);

/// The object of a verb.
Text message(const Adventure& adventure, const Map& map, TextId id);

/// A name, which translations put after their word for "item".
Text item(const Adventure& adventure, ItemId id);

/// What follows the word "flag": its name, or else its number.
Text flag(const Adventure& adventure, int number);

/// "5 to 10", or "5" if both are the same.
Text range(int least, int most);

struct ActionWords
{
    Text command;   ///< "open the north door of sector 12"
    Text statement; ///< "Opens the north door of sector 12"
};

ActionWords action(const Adventure& adventure, const Map& map, const Action& sent);

} // namespace kostka::dungeon::phrase
