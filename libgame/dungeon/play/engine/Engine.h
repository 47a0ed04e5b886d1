#pragma once

#include "libgame/dungeon/play/engine/CreatureRules.h"
#include "libgame/dungeon/play/engine/HeroRules.h"
#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"
#include "libgame/dungeon/script/Compiler.h"

namespace kostka::dungeon {

/// Runs the rules on a world for one tick. Playthrough is the way in for other code; monsters and fights call this.
/// Places are in use, on the party's map. Whatever can run a program can change anything in the world,
/// so no reference into it survives such a call. Only the map stays the same, until settle().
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

    /// For changing; world().map() is cheaper for reading.
    Map& map() { return m_world.adventure.maps[m_world.mapIndex]; }

    // EngineTime.cpp
    void tick();

    /// Does what had to wait until no script runs: going to another map, and starting a dialogue.
    void settle();

    // EngineActions.cpp and EnginePrograms.cpp
    void send(const Action& action);
    void runProgram(Place place, Triggers event, ActionCode received = ActionCode::None);

    // EngineParty.cpp
    void enterMap();
    void step(Direction direction);
    void touch();

    /// What a touch does to a side, whoever touches it: a monster opens doors and pulls levers this way.
    void operate(Place place);
    void strikeWall();

    // EngineSectors.cpp

    /// Puts the party into a sector, where pits, teleports, plates and hazards do their work.
    void moveParty(Place to);

    /// A monster meets stairs, pits, teleports and plates, and may die. Its `cameFrom` and `movedAt` follow.
    void moveMonster(MonsterId id, Place to);

    /// To be called when someone or something has come or gone in another way.
    void weighPlate(SectorId id);

    /// Whether the party stands where time does something to it.
    static bool isInHazard(const World& world);

    // EngineItems.cpp

    /// Onto a corner of a floor, where pits, teleports, water and plates do their work.
    void dropItem(Place corner, ItemId item);
    void dropMoney(Place corner, int amount);

    /// Takes everything off a sector's floor.
    QList<ItemId> clearFloor(SectorId id);

    /// The party takes one item of a kind from a floor, or all that is there.
    void pickUp(SectorId id, std::optional<ItemId> only);

    void launch(FlyingThing thing);

    // EngineDialogues.cpp

    /// It begins at settle(). One that is missing is passed over, and one that does not compile is reported.
    void startDialogue(ScriptId dialogue, std::optional<MonsterId> speaker = {});
    Result<> answer(int choice);

    /// Tells the log why a script does not compile, if it does not.
    void reportMistake(const Script& source);

private:
    class Run;
    class GameDialogueHost;
    struct Layer;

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

    void sendFrom(const Location& sender, const Action& action);
    void sendSectorAction(SectorId id, SideFlags mask);
    void leaveThrough(Place place);
    void forward(Place place, const Action& received);
    void sendGuarded(Place place, SideFlag guard, const Action& action);
    bool applyToSide(Place place, const Action& action);
    bool moveDoor(Place place, const Action& action);
    void soundDoor(Place place);
    bool applyToGate(Place place, const Action& action);
    void setTeleport(SectorId id, bool open);

    /// A script that runs away would take long to tell, so only the first steps of a tick are traced.
    bool tracesStep() const { return isTracing() && m_steps < EventQueue::most; }

    /// Runs `work` as one step of a script at `place`, unless scripts have run away in this tick.
    void guard(Place place, const std::function<void()>& work);

    void stopRunaway(Place place);

    void animate(Place place);
    bool advance(Place place, const Layer& layer);

    void depart(const Departure& departure);
    Place pastStairs(Place entered) const;
    std::optional<SectorId> bottomOf(SectorId id) const;
    void gatherWaiting();
    void fall(Place& to);
    void settleFloor(SectorId id);
    std::optional<SectorType> typeUnderLoad(SectorId plate) const;
    void clearForTeleport(SectorId id, std::optional<MonsterId> arriving);
    void enterHazard();
    void sufferHazard();

    std::optional<ItemId> uniqueItem(const ItemKind& kind);
    QList<ItemId> lift(SectorId id, std::optional<ItemId> only);
    bool fly(FlyingThing& thing);
    bool hitsParty(const FlyingThing& thing);
    void land(const FlyingThing& thing);

    void openDialogue(const PendingDialogue& pending);

    const script::CompiledScripts& m_scripts;
    const CreatureRules& m_creatures;
    int m_steps = 0;
    int m_depth = 0;
    bool m_ranAway = false;
    bool m_partyHasLeft = false;
    std::optional<Departure> m_departure;
    std::optional<PendingDialogue> m_pendingDialogue;
};

} // namespace kostka::dungeon
