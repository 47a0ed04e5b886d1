#pragma once

#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {

class Engine;

/// What the engine asks of monsters and fights. They are built on the engine, so it is handed these.
/// monsters/Monsters.h and fight/Meetings.h say what each does.
struct CreatureRules
{
    void (*tick)(Engine& engine) = nullptr;
    void (*makeNoise)(Engine& engine, SectorId source) = nullptr;
    void (*send)(Engine& engine, SectorId from, SectorId to) = nullptr;
    bool (*canBeReached)(const World& world, SectorId from) = nullptr;
    bool (*meet)(Engine& engine, SectorId sector) = nullptr;
    bool (*intercept)(Engine& engine, const FlyingThing& thing) = nullptr;
    void (*provoke)(Engine& engine, std::optional<MonsterId> speaker) = nullptr;
    void (*kill)(Engine& engine, MonsterId id) = nullptr;
    void (*makeWay)(Engine& engine, SectorId landing) = nullptr;
    bool (*hasTalker)(const World& world, SectorId sector) = nullptr;
};

} // namespace kostka::dungeon
