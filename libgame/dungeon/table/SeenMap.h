#pragma once

#include "libgame/dungeon/table/Knowledge.h"

namespace kostka::dungeon {

/// All that the players may know of a map. Their printout and the Universal VTT file show nothing else.
/// It is drawn anew rather than copied and cleaned, so it holds nothing that was not put in on purpose.
struct SeenMap
{
    Map map;                  ///< with its own numbers, origin and layers; its start is the party, if that is shown
    std::set<Place> openings; ///< walls of that map where a passage leads on into the unknown

    static SeenMap of(const Map& map, const Knowledge& known);

    bool operator==(const SeenMap&) const = default;
};

} // namespace kostka::dungeon
