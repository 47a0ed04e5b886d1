#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Items on floors and in the air.
class LooseItems : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// Onto a corner of a floor, where pits, teleports, water and plates do their work.
    void dropItem(Place corner, ItemId item);
    void dropMoney(Place corner, int amount);

    /// Takes everything off a sector's floor.
    QList<ItemId> clearFloor(SectorId id);

    /// The party takes one item of a kind from a floor, or all that is there.
    void pickUp(SectorId id, std::optional<ItemId> only);

    void launch(FlyingThing thing);
    bool fly(FlyingThing& thing);

    std::optional<ItemId> uniqueItem(const ItemKind& kind);
    QList<ItemId> lift(SectorId id, std::optional<ItemId> only);

private:
    bool hitsParty(const FlyingThing& thing);
    Place shortOfTalkers(Place landing) const;
    void land(const FlyingThing& thing);
};

} // namespace kostka::dungeon
