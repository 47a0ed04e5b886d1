#pragma once

#include "libgame/dungeon/model/Monster.h"
#include "libgame/dungeon/play/Ids.h"
#include "libgame/dungeon/play/fight/LastingEffect.h"

namespace kostka::dungeon {

/// A living monster. The dead are taken off their map's list.
struct Monster
{
    MonsterId id;
    MonsterKindId kind;
    Place place;
    Place cameFrom; ///< with `movedAt`, lets a view glide it
    qint64 movedAt = 0;
    int health = 0;
    QList<LastingEffect> effects;

    Place home;
    SectorId goal;         ///< where it was sent, if anywhere
    QList<Direction> path; ///< the steps that are left
    QList<ItemId> carried;
    std::array<int, 4> memory{}; ///< its specproc's own

    static Description<Monster> describe();
    bool operator==(const Monster&) const = default;
};

} // namespace kostka::dungeon
