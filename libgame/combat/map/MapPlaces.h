#pragma once

#include "libgame/combat/map/MapCommands.h"

namespace kostka::combat {

/// Puts them on the free squares nearest to that one, with no wall between.
MoveTokens gatheringAt(const Encounter& encounter, const QList<CombatantId>& ids, QPoint square);

/// The smallest room whose floor holds the square.
std::optional<qsizetype> roomAt(const BattleMap& map, QPoint square);

/// That room's floor, or else what is seen from the place.
FogMask spotsOfRoomAt(const BattleMap& map, QPointF place);

} // namespace kostka::combat
