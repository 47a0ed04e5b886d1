#pragma once

#include "libgame/dungeon/table/Expedition.h"

namespace kostka::dungeon {

/// All that the players may know of a dungeon: what they have seen around the party, on its layer.
/// It is drawn anew rather than copied and cleaned, so it holds nothing that was not put in on purpose.
struct SeenMap
{
    Map map;               ///< with numbers of its own; its start is where the party stands, if it stands anywhere
    QList<Place> openings; ///< walls of that map where a passage leads on into the unknown

    static SeenMap of(const Adventure& adventure, const Expedition& expedition);
    bool operator==(const SeenMap&) const = default;
};

/// What a floor looks like: plates, pits and teleports are plain, a deadly pillar is a pillar, and a whirlpool water.
SectorType seemingType(SectorType type);

} // namespace kostka::dungeon
