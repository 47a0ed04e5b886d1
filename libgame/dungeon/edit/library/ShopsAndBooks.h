#pragma once

#include "libgame/dungeon/model/Map.h"

/// An adventure's shops, books and quests, and the sides that lead to them. A refusal leaves the adventure as it was.
namespace kostka::dungeon {

// The name, in the user's language if it has it; the number if it has none, or is missing.
Text titleOf(const Adventure& adventure, ShopId id);
Text titleOf(const Adventure& adventure, BookId id);
Text titleOf(const Adventure& adventure, QuestId id);

// These are for an author to start from, under a name that the adventure does not have yet.
Shop newShop(const Adventure& adventure);
Book newBook(const Adventure& adventure);
Quest newQuest(const Adventure& adventure);

// Each is added last, under a number that nothing has or refers to as yet. If none is left, they add nothing and
// return 0.
ShopId addShop(Adventure& adventure, Shop shop);
BookId addBook(Adventure& adventure, Book book);
QuestId addQuest(Adventure& adventure, Quest quest);

// The lines and items that named it then name none.
void removeShop(Adventure& adventure, ShopId id);
void removeBook(Adventure& adventure, BookId id);
void removeQuest(Adventure& adventure, QuestId id);

// A touch of that wall then opens it, in place of any other. A bare wall gets a counter or a bookcase.
Result<> placeShop(Adventure& adventure, MapId map, Place side, ShopId id);
Result<> placeBook(Adventure& adventure, MapId map, Place side, BookId id);

/// The kind of item that opens the book, which is added if there is none.
ItemId itemOfBook(Adventure& adventure, BookId id);

/// Adds a line that begins the quest, with room for an entry: at a touch of a wall, or on going through a passage
/// either way.
void placeJournalEntry(Map& map, Place side, QuestId quest);

} // namespace kostka::dungeon
