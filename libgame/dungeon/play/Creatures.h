#pragma once

#include "libgame/dungeon/play/engine/CreatureRules.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Meetings.h"
#include "libgame/dungeon/play/monsters/Monsters.h"

namespace kostka::dungeon {

inline constexpr CreatureRules creatureRules{
    .tick =
        [](Engine& engine) {
            if (!engine.world().isOver())
                monsters::tick(engine, fight::watch);
            if (!engine.world().isOver())
                fight::tick(engine);
        },
    .makeNoise = monsters::makeNoise,
    .send = monsters::send,
    .canBeReached = monsters::canBeReached,
    .meet = fight::meet,
    .intercept = fight::intercept,
    .provoke = fight::provoke,
    .kill = fight::kill,
    .makeWay = monsters::makeWay,
    .hasTalker = monsters::hasTalker,
};

} // namespace kostka::dungeon
