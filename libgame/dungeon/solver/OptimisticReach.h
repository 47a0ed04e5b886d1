#pragma once

#include "libgame/dungeon/solver/Relevance.h"

namespace kostka::dungeon::solver {

/// What might still happen if nothing were ever lost: a door that opens stays open, a key is never used up, and a flag
/// has every value that it ever had. It is quick, and what it rules out cannot happen.
class OptimisticReach
{
public:
    /// What is supposed, to find out what stands in the way.
    struct Favour
    {
        std::optional<Location> openSide;
        bool opensEverything = false;
    };

    OptimisticReach(const World& world, const Relevance& relevance);
    OptimisticReach(const World& world, const Relevance& relevance, const Favour& favour);

    bool mayFinish() const { return m_mayFinish || m_isBaffled; }

    /// Sectors that swap make anything possible.
    bool isBaffled() const { return m_isBaffled; }

    bool mayEnter(MapId map, SectorId id) const { return m_isBaffled || sector(map, id).isEntered; }
    bool mayStandIn(MapId map, SectorId id) const { return m_isBaffled || sector(map, id).isStoodIn; }
    bool mayHave(ItemId item) const { return m_items.contains(item); }
    bool mayUnlock(const op::KeyLock& lock) const;

private:
    struct SideState
    {
        quint64 received = 0; ///< a bit for each code, with and without BlocksParty in the mask
        Triggers raised;
        bool hasSwung = false;
        bool awaitsSwing = false; ///< for the mask to take effect
        bool isOpened = false;
        bool isWorked = false; ///< its ornament may have been shown, so that it answers to touch
    };

    struct SectorState
    {
        std::array<SideState, 4> sides;
        bool isEntered = false;
        bool isSteppedInto = false;
        bool isArrivedIn = false;
        bool isStoodIn = false;
        bool mayTeleport = false;
        bool mayBeOrdinary = false;
    };

    struct MapState
    {
        std::vector<SectorState> sectors;
        std::multimap<SectorId, ItemId> items;
        std::multimap<SectorId, ScriptId> speakers;
    };

    /// A program that runs for an event, as though it stood on `side`.
    struct Run
    {
        MapId map;
        Place side;
        Place owner;
        Trigger event = Trigger::Touched;

        auto operator<=>(const Run&) const = default;
    };

    const SectorState& sector(MapId map, SectorId id) const;
    SectorState& sector(MapId map, SectorId id) { return m_maps[size_t(map.value)].sectors[size_t(id.value)]; }
    SideState& side(MapId map, Place place) { return sector(map, place.sector).sides[size_t(place.direction)]; }
    const Map& mapOf(MapId id) const { return m_world.adventure.map(id); }

    /// Work waits in a list, because corridors and chains of actions are longer than the stack is deep.
    void later(std::function<void()> work) { m_work.push_back(std::move(work)); }

    // OptimisticReach.cpp: the party and the sides.
    void takeStock();
    void visitMap(MapId map);
    void takeStockOf(MapId map);
    void reach(MapId map, SectorId id, bool SectorState::* how);
    void followFloor(MapId map, SectorId id);
    void lookAround(MapId map, SectorId id);
    void trySide(MapId map, Place place);
    void collect(MapId map, SectorId id);
    void workPlate(MapId map, SectorId id);
    void workAllPlates(MapId map);
    void send(MapId map, const Action& action);
    void receive(MapId map, const Action& action);
    void apply(MapId map, Place place, const Action& action);

    // OptimisticReachOfScripts.cpp: programs and dialogues.
    void raise(MapId map, Place place, Trigger event);
    void start(const Run& run);
    void walkThrough(const Run& run);

    /// Returns whether the program may go on after the line.
    bool play(const Run& run, const Line& line);

    /// Whether a line may jump, and whether it may go on.
    std::pair<bool, bool> waysOf(const Line& line) const;
    void talk(MapId map, ScriptId dialogue);
    void walkThrough(MapId map, const script::Compiled& dialogue, const QList<int>& addresses);
    void playCommand(MapId map, const script::Compiled& dialogue, const script::Instruction& command,
                     std::optional<int> value);
    std::optional<int> knownValueOf(const script::Compiled& dialogue, const script::Instruction& instruction) const;

    void gain(ItemId item);
    void gain(const ItemKind& kind);
    void allowFlag(int flag, bool value);

    template <class Value>
    void learn(std::set<Value>& facts, const Value& fact)
    {
        m_hasLearnt = facts.insert(fact).second || m_hasLearnt;
    }

    const World& m_world;
    const Relevance& m_relevance;
    Favour m_favour;
    std::vector<MapState> m_maps; ///< by MapId; empty until it is visited
    std::vector<std::function<void()>> m_work;

    std::set<Run> m_runs;
    std::set<Run> m_hindered; ///< those that a condition has held up, and are tried again when something is learnt
    std::set<std::pair<MapId, ScriptId>> m_dialogues;
    bool m_hasLearnt = false;

    std::set<ItemId> m_items;
    std::set<int> m_keyNumbers;
    std::set<std::pair<int, bool>> m_changedFlags;
    std::set<std::pair<int, QChar>> m_codeLetters;
    std::set<QString> m_changedVariables;
    bool m_mayFinish = false;
    bool m_isBaffled = false;
};

} // namespace kostka::dungeon::solver
