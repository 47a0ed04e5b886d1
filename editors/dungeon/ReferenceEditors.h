#pragma once

#include "editors/common/Form.h"
#include "editors/dungeon/DungeonDocument.h"

namespace kostka::dungeon {

/// Editors that show what a reference points at in place of its number: a picture's name, a text's words, a line.
/// Lines are those of the side at `selection`, which must outlive the editors.
Form::CustomEditors referenceEditors(DungeonDocument& document, const Place& selection);

/// "2. Show a message".
Text numberedTitle(const Program& program, LineId line);

} // namespace kostka::dungeon
