#pragma once

#include "editors/dungeon/EditingContext.h"

class QTabWidget;

/// The Library's pages of shops, books and quests.
namespace kostka::dungeon {

void addEntryPages(QTabWidget* tabs, EditingContext& editing);

/// Chooses a shop, a book or a quest on its page. The tabs must be shown.
void turnToEntry(QTabWidget* tabs, const Subject& entry);

} // namespace kostka::dungeon
