#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "editors/dungeon/EditingContext.h"
#include "libgame/dungeon/media/Figures.h"

/// Drop-down lists of pictures, with thumbnails. Each also offers to add a file.
namespace kostka::dungeon {

/// For the number of a wall, floor or ceiling picture. Those that the map does not list yet are listed when they are
/// chosen.
FieldEditor makeMapPictureEditor(EditingContext& editing, Domain pictures, const OnEdit& onEdit);

/// For the name of one of the author's pictures or of our figures, of which those of `first` come first.
FieldEditor makeFigureEditor(EditingContext& editing, FigureGroup first, const OnEdit& onEdit);

/// For a list of such names.
FieldEditor makeFigureListEditor(EditingContext& editing, FigureGroup first, const FieldInfo& field,
                                 const OnEdit& onEdit);

/// For the name of a backdrop: ours, or one of the author's pictures.
FieldEditor makeBackdropEditor(EditingContext& editing, const OnEdit& onEdit);

/// For red, green and blue: a few usual colours of fog, and a dialog for any other.
FieldEditor makeFogEditor(const OnEdit& onEdit);

} // namespace kostka::dungeon
