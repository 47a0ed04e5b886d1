#pragma once

#include "libgame/dungeon/play/Events.h"
#include "libgame/dungeon/play/Move.h"
#include "libgame/dungeon/play/World.h"
#include "libgame/dungeon/script/Compiler.h"

namespace kostka::dungeon {

/// Runs the rules on a world for one tick. Playthrough is the way in for other code; monsters and fights call this.
/// Places are in use, on the party's map. Whatever can run a program can change anything in the world,
/// so no reference into it survives such a call. Only the map stays the same, until settle().
class Engine
{
public:
    /// Outside a fight, this many ticks count as a round.
    static constexpr int ticksInRound = 25;

    Engine(World& world, const script::CompiledScripts& scripts, Happenings& happenings)
        : m_world(world)
        , m_scripts(scripts)
        , m_happenings(happenings)
    {}

    World& world() { return m_world; }
    const script::CompiledScripts& scripts() const { return m_scripts; }

    /// For changing; world().map() is cheaper for reading.
    Map& map() { return m_world.adventure.maps[m_world.mapIndex]; }

    // EngineTime.cpp
    void tick();

    /// Does what had to wait until no script runs: going to another map, and starting a dialogue.
    void settle();

    // EngineReports.cpp
    void say(const Text& message);
    void report(Event event);
    void sound(event::Cue cue, SectorId sector);
    bool isTracing() const { return m_happenings.isTracing; }

    // EngineActions.cpp and EnginePrograms.cpp
    void send(const Action& action);
    void runProgram(Place place, Triggers event, ActionCode received = ActionCode::None);

    // EngineParty.cpp
    void enterMap();
    void step(Direction direction);
    void touch();

    /// What a touch does to a side, whoever touches it: a monster opens doors and pulls levers this way.
    void operate(Place side);
    void strikeWall();

    // EngineSectors.cpp

    /// Puts the party into a sector, where stairs, pits, teleports, plates and hazards do their work.
    void moveParty(Place to);

    /// The same for a monster, whose `cameFrom` and `movedAt` follow. It may be dead afterwards.
    void moveMonster(MonsterId id, Place to);

    /// To be called when someone or something has come or gone in another way.
    void weighPlate(SectorId id);

    // EngineHeroes.cpp

    /// Both report a Blow. A wound may fell the hero and end the game; healing raises the fallen.
    void hurt(HeroId id, int amount);
    void heal(HeroId id, int amount);

    /// To every hero who is up, scaled by their level against the highest.
    void giveExperience(int amount);

    // EngineItems.cpp

    /// Onto a corner of a floor, where pits, teleports, water and plates do their work.
    void dropItem(Place corner, ItemId item);
    void dropMoney(Place corner, int amount);

    /// Takes everything off a sector's floor.
    QList<ItemId> clearFloor(SectorId id);
    void launch(const FlyingThing& thing);

    // EngineDialogues.cpp

    /// It begins at settle(). One that is missing is passed over, and one that does not compile is reported.
    void startDialogue(ScriptId dialogue, std::optional<MonsterId> speaker = {});

private:
    class Run;
    struct Layer;

    void sendSectorAction(SectorId id, SideFlags mask);
    void forward(Place place, const Action& received);
    void sendGuarded(Place place, SideFlag guard, const Action& action);
    bool applyToSide(Place place, const Action& action);
    bool moveDoor(Place place, const Action& action);
    bool applyToGate(Place place, const Action& action);
    void setTeleport(SectorId id, bool open);

    void showText(TextId id);

    /// Runs `work` as one step of a script at `place`, unless scripts have run away in this tick.
    void guard(Place place, const std::function<void()>& work);

    void animate(Place place);
    bool advance(Place place, const Layer& layer);

    World& m_world;
    const script::CompiledScripts& m_scripts;
    Happenings& m_happenings;
    int m_steps = 0;
    int m_depth = 0;
    bool m_ranAway = false;
};

} // namespace kostka::dungeon
