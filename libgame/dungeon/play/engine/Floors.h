#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// What stairs, pits, teleports and plates do to whoever comes.
class Floors : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// Puts the party into a sector, where pits, teleports, plates and hazards do their work.
    void moveParty(Place to);

    /// A monster meets stairs, pits, teleports and plates, and may die. Its `cameFrom` and `movedAt` follow.
    void moveMonster(MonsterId id, Place to);

    /// To be called when someone or something has come or gone in another way.
    void weighPlate(SectorId id);

    void settleFloor(SectorId id);
    Place pastStairs(Place entered) const;
    std::optional<SectorId> bottomOf(SectorId id) const;

private:
    void gatherWaiting();
    void fall(Place& to);
    std::optional<SectorType> typeUnderLoad(SectorId plate) const;
    void clearForTeleport(SectorId id, std::optional<MonsterId> arriving);
};

} // namespace kostka::dungeon
