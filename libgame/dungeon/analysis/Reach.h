#pragma once

#include "libgame/dungeon/analysis/AdventureLookup.h"

#include <map>
#include <set>

namespace kostka::dungeon::analysis {

/// Where the party might get to from the start. It errs on the hopeful side: every lock opens, every jump may go
/// either way, every answer can be given to every monster of a map, and what was opened once stays open.
class Reach
{
public:
    explicit Reach(const AdventureLookup& lookup);

    bool isEntered(MapId map, SectorId id) const { return m_states[size_t(map.value)][size_t(id.value)].entered; }

    /// Whether an action gets to one of the sector's sides, or one of its programs is run.
    bool isWorked(MapId map, SectorId id) const;

private:
    struct SideState
    {
        quint64 received = 0; ///< a bit for each code, with and without BlocksParty in the mask
        Triggers raised;
        bool opened = false;
    };

    struct SectorState
    {
        std::array<SideState, 4> sides;
        bool entered = false;
        bool stoodIn = false; ///< nobody stays on stairs, in a pit or in a teleport
        bool mayTeleport = false;
        bool mayBeOrdinary = false;
    };

    enum class Event { Enter, Stand, Receive, Run };

    /// These wait in a list, because corridors and chains of actions are longer than the stack is deep.
    struct Task
    {
        Event event = Event::Enter;
        MapId map;
        Place place;
        ActionCode code = ActionCode::None;
        bool unblocks = false;
        Triggers triggers;
    };

    SectorState& state(MapId map, SectorId id) { return m_states[size_t(map.value)][size_t(id.value)]; }
    SideState& state(MapId map, Place place) { return state(map, place.sector).sides[size_t(place.direction)]; }

    void add(const Task& task);
    void send(MapId map, const Action& action);
    void land(MapId map, SectorId id);
    void visitMap(MapId map, SectorId arrival);

    void enter(MapId map, SectorId id);
    void followFloor(MapId map, SectorId id);
    void stand(MapId map, SectorId id);
    void pass(MapId map, Place place);
    void receive(const Task& task);
    void apply(const Task& task, Place place);
    void run(MapId map, Place place, Triggers event);
    void play(MapId map, const Line& line, Triggers event);
    void talk(MapId map, ScriptId dialogue);
    void link(MapId map, SectorId from, SectorId to);

    const AdventureLookup& m_lookup;
    std::vector<std::vector<SectorState>> m_states; ///< by MapId and SectorId
    std::vector<bool> m_visitedMaps;
    std::multimap<std::pair<MapId, SectorId>, SectorId> m_swaps; ///< of sectors that are yet to be entered
    std::set<std::pair<MapId, ScriptId>> m_dialogues;            ///< that were held
    std::vector<Task> m_tasks;
};

} // namespace kostka::dungeon::analysis
