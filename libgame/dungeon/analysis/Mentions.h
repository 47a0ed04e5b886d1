#pragma once

#include "libgame/dungeon/analysis/AdventureLookup.h"
#include "libgame/dungeon/analysis/References.h"

namespace kostka::dungeon::analysis {

enum class Referrer {
    Start,
    Exit,
    FifthExit,
    SectorAction,  ///< of a plate
    DormantTarget, ///< of any other sector: it counts once that is made a teleport or used as a logic gate
    SideAction,
    Line,
    Pile,
    Niche,
    Monster,
    Loot, ///< what a placed monster carries
};

/// One reference from one thing to another, which need not exist.
struct Mention
{
    Referrer by = Referrer::Start;
    Location location;
    Subject subject;
    MapId map = location.map;   ///< the subject's
    const Line* line = nullptr; ///< if a line refers

    /// The subject's sector, if it is a sector or a side. It may be `nowhere`.
    std::optional<SectorId> sector() const;
};

/// Visits every reference but the exits to neighbours on the plan, and what unused sectors hold.
void forEachMention(const AdventureLookup& lookup, const std::function<void(const Mention&)>& visit);

} // namespace kostka::dungeon::analysis
