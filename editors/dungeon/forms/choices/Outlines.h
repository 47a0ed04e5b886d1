#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/dungeon/model/Map.h"

/// What the forms of a dungeon lead with, and what waits under More.
namespace kostka::dungeon {

/// `within` is the way to the item in a larger record, such as "item.0.".
FormOutline itemOutline(const QString& within = {});
FormOutline monsterOutline();
FormOutline heroOutline();
FormOutline sideOutline();
FormOutline sectorOutline();
FormOutline mapOutline();
FormOutline multiactionOutline(const Multiaction& multiaction);

/// Hides the rows that mean nothing for the item's class, unless they hold something.
void showRowsOfItem(Form& form, const ItemKind& kind, const QString& within = {});

/// The same fields, in which stats offer the element of an attack by name.
std::vector<FieldInfo> withNamedElements(std::vector<FieldInfo> fields);

} // namespace kostka::dungeon
