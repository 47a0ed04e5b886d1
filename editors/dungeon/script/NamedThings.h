#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/dungeon/forms/Page.h"

/// The Library's pages and the fields' editors for flags, companions and game-wide messages.
namespace kostka::dungeon {

Page* makeFlagsPage(EditingContext& editing);
Page* makeCompanionsPage(EditingContext& editing);

/// Chooses a flag, and names it.
FieldEditor makeGameFlagEditor(EditingContext& editing, const OnEdit& onEdit);

/// Chooses a game-wide message, and edits its words.
FieldEditor makeGameTextEditor(EditingContext& editing, const OnEdit& onEdit);

} // namespace kostka::dungeon
