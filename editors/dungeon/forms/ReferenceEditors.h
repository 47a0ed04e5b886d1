#pragma once

#include "editors/common/forms/Form.h"
#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/forms/PreviewButton.h"

namespace kostka::dungeon {

/// Editors that show what a reference points at in place of its number: a picture, a text's words, an item, a line of
/// the selected side. Sectors and sides can be picked on the plan.
Form::CustomEditors referenceEditors(EditingContext& editing);

/// A sector's number, with a button that calls `pick`.
FieldEditor makeSectorEditor(const OnEdit& onEdit, const std::function<void()>& pick);

/// A list of sounds, with a button that plays the chosen one.
FieldEditor makeSoundEditor(EditingContext& editing, const OnEdit& onEdit,
                            const PreviewButton::MannerSource& manner = {});

/// An action has either a target or a text. Shows the rows that the action under the key "action" needs.
void showRowsOfAction(Form& form, const Action& action);

} // namespace kostka::dungeon
