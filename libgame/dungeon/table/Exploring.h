#pragma once

#include "libgame/combat/Table.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"

#include <variant>

/// A party in the combat tracker, on a level of a dungeon. The game master rules on locks and traps, so no program
/// runs. Except for enterLevel(), the fight must have the level's map.
namespace kostka::dungeon {

/// The tokens that move as the party: the characters who are not dead, and then their allies.
QList<combat::CombatantId> partyIn(const combat::Encounter& fight);

/// That of the first of them.
std::optional<QPoint> squareOfParty(const combat::Encounter& fight);

/// Records the party's sector, or the nearest if it stands in rock.
void recordParty(const DungeonLevel& level, const combat::Encounter& fight, Expedition& expedition);

/// What one step comes to: a shut door opens, the party follows its first member by a square, or a passage leads
/// somewhere else than the next square.
using PartyStep = std::variant<combat::Command, Location>;
Result<PartyStep> stepOfParty(const DungeonLevel& level, const combat::Encounter& fight, Direction direction);

/// Where the stairs, pit, teleport or exit on that square leads.
std::optional<Location> wayOnFrom(const DungeonLevel& level, QPoint square);

/// The way on the chosen square, or else the one under any member of the party.
std::optional<Location> wayOfParty(const DungeonLevel& level, const combat::Encounter& fight,
                                   std::optional<QPoint> chosen);

/// Takes the expedition's monsters out of the fight, so that they are in their rooms again.
combat::Table withoutRoomMonsters(const combat::Table& table, const Expedition& expedition);

/// Makes the level the fight's map, with the party around its place in the expedition, which must be on that level.
///
/// With no characters in the fight, the only saved party joins it, or else one token for them all. The monsters of
/// other levels stay behind, unless they are alive and the players have met them in a running fight. `former` is the
/// level of the fight's present map, if tokens are to stay on their sectors.
Result<combat::Table> enterLevel(const combat::Table& table, const DungeonLevel& level, const Expedition& expedition,
                                 const DungeonLevel* former = nullptr);

/// The room of the chosen square if monsters wait there. Otherwise one whose monsters the party sees, or none.
std::vector<SectorId> roomToFight(const DungeonLevel& level, const Expedition& expedition,
                                  const combat::Encounter& fight, std::optional<QPoint> chosen);

/// The room's monsters join the fight on their own squares, hidden until a character sees them.
Result<combat::Table> meetMonsters(const combat::Table& table, const DungeonLevel& level, Expedition& expedition,
                                   const std::vector<SectorId>& room, const QList<combat::Creature>& bestiary = {});

} // namespace kostka::dungeon
