#pragma once

#include "libgame/dungeon/script/Names.h"

namespace kostka::dungeon::script {

/// What a script names, in order. Each line is read alone, so a mistake in one hides nothing in the others.
QList<NameUse> nameUsesIn(const Script& script, const Names& names);

/// The source with another name in those places, which must be in order.
QString withName(const QString& source, const QList<NameUse>& uses, const QString& name);

} // namespace kostka::dungeon::script
