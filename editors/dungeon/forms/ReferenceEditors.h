#pragma once

#include "editors/common/forms/Form.h"
#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/forms/PreviewButton.h"
#include "libgame/dungeon/media/Figures.h"

namespace kostka::dungeon {

/// Editors that show what a reference points at in place of its number: a picture, a text's words, an item, a line of
/// the selected side. Sectors and sides can be picked on the plan.
/// Lists get rows that can be added and removed. Lists of pictures begin with those of `figures`.
Form::CustomEditors referenceEditors(EditingContext& editing, FigureGroup figures = FigureGroup::Item);

/// A lock's key, beside its number.
FieldEditor makeKeyNumberEditor(EditingContext& editing, const FieldInfo& field, const OnEdit& onEdit);

/// A sector's number, with a button that calls `pick`.
FieldEditor makeSectorEditor(const OnEdit& onEdit, const std::function<void()>& pick);

/// A list of sounds, with a button that plays the chosen one.
FieldEditor makeSoundEditor(EditingContext& editing, const OnEdit& onEdit,
                            const PreviewButton::MannerSource& manner = {});

/// An action has either a target or a text. Shows the rows that the action under the key "action" needs.
void showRowsOfAction(Form& form, const Action& action);

} // namespace kostka::dungeon
