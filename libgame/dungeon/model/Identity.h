#pragma once

#include "libgame/dungeon/model/Map.h"

/// How an adventure, its maps and its sectors are known through any edit, so that what is stored about them apart
/// from the file, such as an expedition, finds them again.
namespace kostka::dungeon {

inline constexpr int highestSerial = 1'000'000'000;

/// Its `id`. One that was never edited has none, and is known by its layout, so that every import of a file and
/// every dungeon from one seed is the same dungeon.
QUuid identityOf(const Adventure& adventure);

/// A number that no other map of the adventure has had. Until the first edit, maps count from 1 in their order.
int serialOf(const Adventure& adventure, MapId map);
std::optional<MapId> mapWithSerial(const Adventure& adventure, int serial);

/// Calls `edit`, and keeps the identities of the maps and sectors that survive it. An edit that changes nothing leaves
/// the adventure equal to what it was.
Result<> editKeepingIdentity(Adventure& adventure, const std::function<Result<>(Adventure&)>& edit);

} // namespace kostka::dungeon
