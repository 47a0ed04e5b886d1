#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "libgame/dungeon/analysis/References.h"

/// Shops, books and quests in drop-down lists. `entries` is the domain of one of the three.
namespace kostka::dungeon {

bool refersToEntry(Domain entries);

/// By number.
std::vector<ListedValue> listEntries(const Adventure& adventure, Domain entries);

/// Those, and last a choice that stands for a new one.
std::vector<ListedValue> offerEntries(const Adventure& adventure, Domain entries);

/// The number of the chosen one. A new one is added.
int takeOfferedEntry(Adventure& adventure, Domain entries, const QJsonValue& choice);

/// Empty if there is none of that number.
std::optional<Subject> subjectOfEntry(const Adventure& adventure, Domain entries, int number);

} // namespace kostka::dungeon
