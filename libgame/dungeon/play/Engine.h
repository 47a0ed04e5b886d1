#pragma once

#include "libgame/dungeon/play/World.h"

namespace kostka::dungeon {

/// Runs the rules on a world for one tick. Playthrough is the way in for other code.
/// The party, actions, programs and time each have a source file.
class Engine
{
public:
    explicit Engine(World& world)
        : m_world(world)
    {}

    void enterMap();
    void step(Direction direction);
    void touch();
    void tick();

private:
    class Run;
    struct Layer;

    Map& map() { return m_world.adventure.maps[m_world.mapIndex]; }

    void moveParty(Place to);
    void weighPlate(SectorId id);

    void send(const Action& action);
    void sendSectorAction(SectorId id, SideFlags mask);
    void forward(Place place, const Action& received);
    void sendGuarded(Place place, SideFlag guard, const Action& action);
    bool applyToSide(Place place, const Action& action);
    bool moveDoor(Place place, const Action& action);
    bool applyToGate(Place place, const Action& action);
    void setTeleport(SectorId id, bool open);

    void runProgram(Place place, Triggers event, ActionCode received = ActionCode::None);
    void showText(TextId id);

    /// Runs `work` as one step of a script at `place`, unless scripts have run away in this tick.
    void guard(Place place, const std::function<void()>& work);

    void animate(Place place);
    bool advance(Place place, const Layer& layer);

    World& m_world;
    int m_steps = 0;
    int m_depth = 0;
    bool m_ranAway = false;
};

} // namespace kostka::dungeon
