#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/dungeon/EditingContext.h"

/// Drop-down lists of kinds and spells, which offer the standard library too. What is chosen from there is copied in,
/// in the same undo step as the edit.
namespace kostka::dungeon {

/// Whether the field refers to an item, a monster or a spell.
bool refersToKind(const FieldType& type);

/// "None" is offered if the field can be empty.
FieldEditor makeKindEditor(EditingContext& editing, Domain pointsAt, const OnEdit& onEdit);

/// For a list of such references, or a series in which 0 is an empty place.
FieldEditor makeKindListEditor(EditingContext& editing, const FieldInfo& field, const OnEdit& onEdit);

/// A lock's key number, as the key that has it.
FieldEditor makeKeyEditor(EditingContext& editing, const OnEdit& onEdit);

} // namespace kostka::dungeon
