#pragma once

#include "libgame/dungeon/play/engine/CreatureRules.h"
#include "libgame/dungeon/play/engine/HeroRules.h"
#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"
#include "libgame/dungeon/script/Compiler.h"

namespace kostka::dungeon {

/// A place on another map.
struct Departure
{
    MapId map;
    Place place;
};

struct PendingDialogue
{
    ScriptId dialogue;
    std::optional<MonsterId> speaker;
};

/// One tick of a world: its order of events, and what the rules share meanwhile. The rules are the EngineParts.
/// Playthrough is the way in for other code. Places are in use, on the party's map. Whatever can run a program can
/// change anything in the world, so no reference into it survives such a call. Only the map stays, until settle().
class Engine : public HeroRules
{
public:
    /// Outside a fight, this many ticks count as a round.
    static constexpr int ticksInRound = 25;

    Engine(World& world, const script::CompiledScripts& scripts, EventQueue& eventQueue, const CreatureRules& creatures)
        : HeroRules(world, eventQueue)
        , m_scripts(scripts)
        , m_creatures(creatures)
    {}

    const script::CompiledScripts& scripts() const { return m_scripts; }
    const CreatureRules& creatures() const { return m_creatures; }

    /// For changing; world().map() is cheaper for reading.
    Map& map() { return m_world.adventure.maps[m_world.mapIndex]; }

    void tick();

    /// Does what had to wait until no script runs: hooks' programs, going to another map, and starting a dialogue.
    void settle();

    void departLater(const Departure& departure) { m_departure = departure; }
    void talkLater(const PendingDialogue& dialogue) { m_pendingDialogue = dialogue; }
    bool isDeparting() const { return m_departure.has_value(); }

    /// While this is set, the party's weight is off its sector, though it is still on the map.
    void setPartyHasLeft(bool hasLeft) { m_partyHasLeft = hasLeft; }
    bool partyHasLeft() const { return m_partyHasLeft; }

    /// Runs `work` as one step of a script at `place`, unless scripts have run away in this tick.
    void guard(Place place, const std::function<void()>& work);

    void stopRunaway(Place place);
    bool hasRunAway() const { return m_ranAway; }
    void resetSteps() { m_steps = 0; }

    /// A script that runs away would take long to tell, so only the first steps of a tick are traced.
    bool tracesStep() const { return isTracing() && m_steps < EventQueue::most; }

private:
    void settleChain();

    const script::CompiledScripts& m_scripts;
    const CreatureRules& m_creatures;
    int m_steps = 0;
    int m_depth = 0;
    bool m_ranAway = false;
    bool m_partyHasLeft = false;
    std::optional<Departure> m_departure;
    std::optional<PendingDialogue> m_pendingDialogue;
};

/// The rules of one subject. A part holds no state, and is made where it is needed: `Floors(engine).moveParty(to)`.
class EnginePart : protected HeroRules
{
public:
    explicit EnginePart(Engine& engine)
        : HeroRules(engine)
        , m_engine(engine)
    {}

protected:
    Map& map() { return m_engine.map(); }

    Engine& m_engine;
};

} // namespace kostka::dungeon
