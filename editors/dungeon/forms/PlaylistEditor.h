#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/dungeon/EditingContext.h"

namespace kostka::dungeon {

/// Edits the playlist in one of the map's texts, whose number is the value that it is shown.
FieldEditor makePlaylistEditor(EditingContext& editing);

} // namespace kostka::dungeon
