#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/EditingContext.h"

#include <QMenu>

namespace kostka::dungeon {

/// Hands the adventure's texts to a translator as a Qt Linguist catalogue, and takes one back. `editor` owns the menu.
QMenu* makeTranslationMenu(EditingContext& editing, Editor* editor);

} // namespace kostka::dungeon
