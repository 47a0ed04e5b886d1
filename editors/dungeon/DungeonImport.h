#pragma once

#include "libgame/core/Result.h"

#include <functional>

class QWidget;

namespace kostka::dungeon {

class EditingContext;
struct Imported;

/// Reads a dungeon in any format, and hands it to `use`. A guessed encoding is confirmed first; then this returns
/// before `use` is called, and a later failure is reported through the editing context.
Result<> importDungeon(QWidget* parent, EditingContext& editing, const QString& path,
                       const std::function<void(const Imported&)>& use);

} // namespace kostka::dungeon
