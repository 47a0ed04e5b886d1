#pragma once

#include "libgame/dungeon/model/Monster.h"
#include "libgame/dungeon/play/state/Ids.h"
#include "libgame/dungeon/play/state/LastingEffect.h"

namespace kostka::dungeon {

/// A living monster. The dead are taken off their map's list.
struct Monster
{
    MonsterId id;
    MonsterKindId kind;
    Place place;
    Place cameFrom; ///< with `movedAt`, lets a view animate the step
    qint64 movedAt = 0;
    int health = 0;
    QList<LastingEffect> effects;

    Place home;
    QList<ItemId> carried;
    int money = 0;

    SectorId goal;         ///< where it was sent, if anywhere
    int failures = 0;      ///< how often in a row it has found no way on to there
    SectorId lastSeen;     ///< where the party was, while it hunts
    QList<Direction> path; ///< the steps that are left to `pathEnd`
    SectorId pathEnd;

    int rest = 0;      ///< ticks until its next decision, or until it comes back to life
    int exitCount = 0; ///< at its last decision; with 0, it goes the way it faces

    // Timers, counted in decisions.
    int roused = 0;  ///< by a noise: it walks, and forgets its post
    int fleeing = 0; ///< it runs from the party
    int calm = 0;    ///< it leaves the party alone

    bool isProvoked = false;
    std::array<int, 4> memory{}; ///< its specproc's own

    static Description<Monster> describe();
    bool operator==(const Monster&) const = default;
};

/// With lasting effects.
Stats statsOf(const MonsterKind& kind, const Monster& monster);

/// At least 1, whatever the kind says.
int fullHealthOf(const MonsterKind& kind);

/// How many ticks it takes over a step.
int paceOf(const MonsterKind& kind);

inline bool isHostile(const MonsterKind& kind, const Monster& monster)
{
    return monster.isProvoked || kind.behaviour.testFlag(Behaviour::Hunts);
}

} // namespace kostka::dungeon
