#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

using GameFlag = Id<struct GameFlagTag>;

/// Something that can be referred to. What refers to a side refers to its sector too.
/// A ScriptPlace stands for the whole script.
using Subject =
    std::variant<SectorId, Place, ItemId, MonsterKindId, TextId, MapId, GameFlag, ScriptPlace, ShopId, BookId, QuestId>;

struct Reference
{
    Location location;
    Text text; ///< how it refers, without the place
};

/// All that refers to the subject, in any map. `map` says whose sector, side, text or kind of monster is meant. Exits
/// from the neighbours on the plan are left out.
std::vector<Reference> findReferences(const Adventure& adventure, MapId map, const Subject& subject);

} // namespace kostka::dungeon
