#pragma once

#include "libgame/dungeon/analysis/ReachPremises.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

#include <functional>
#include <map>
#include <set>

namespace kostka::dungeon::analysis {

/// What might still happen if nothing were ever lost: a door that opens stays open, a key is never used up, and a flag
/// has every value that it ever had. The checker and the solver both use it.
class OptimisticReach
{
public:
    explicit OptimisticReach(ReachPremises premises);

    // What these rule out cannot happen. Swapped sectors also trade their walls, actions and floors, which is not
    // followed, so once a swap can happen they rule out nothing.
    bool mayFinish() const { return m_mayFinish || m_maySwap; }
    bool mayEnter(MapId map, SectorId id) const { return m_maySwap || isEntered(map, id); }
    bool mayStandIn(MapId map, SectorId id) const { return m_maySwap || sector(map, id).isStoodIn; }

    /// Whether a way there was found. Whoever enters one of two swapped sectors counts as entering the other too.
    bool isEntered(MapId map, SectorId id) const { return sector(map, id).isEntered; }

    /// Whether an action gets to one of the sector's sides, or one of its programs is run.
    bool isWorked(MapId map, SectorId id) const;

    bool mayHave(ItemId item) const;
    bool mayUnlock(const effect::NeedsKey& lock) const;
    /// Of a chest that is shut at the start.
    bool mayOpen(MapId map, Place chest) const;
    bool mayVisit(ShopId shop) const { return m_shops.contains(shop); }
    /// If it took all that it can get to, and sold it all at the best prices.
    qint64 mostMoney() const { return m_money; }

private:
    struct SideState
    {
        quint64 received = 0; ///< a bit for each code, with and without BlocksParty in the mask
        Triggers raised;
        Triggers outcomes; ///< the events that its own or borrowed lines raise

        bool hasSwung = false;
        bool awaitsSwing = false; ///< the mask takes effect only when the door has moved
        bool isOpened = false;
        bool isOrnamentShown = false; ///< so that it answers to touch
    };

    struct SectorState
    {
        std::array<SideState, 4> sides;
        bool isEntered = false;
        bool isSteppedInto = false;
        bool isArrivedIn = false;
        bool isStoodIn = false;
        bool mayTeleport = false;
        bool mayBePit = false;
        bool mayBeOrdinary = false;
    };

    struct MapState
    {
        std::vector<SectorState> sectors;
        std::multimap<SectorId, ItemId> items;
        std::multimap<Place, ItemId> inChests;
        std::multimap<SectorId, qint64> purses;
        std::multimap<SectorId, ScriptId> speakers;
        std::multimap<SectorId, ScriptId> deathScripts;
        std::vector<Action> parked;                    ///< sent from other maps before it was visited
        std::set<std::pair<SectorId, SectorId>> swaps; ///< each pair in both orders
        std::map<Place, std::set<Place>> borrowers;    ///< by the side whose program they run
        std::set<std::pair<Place, LineId>> spentLines;
        bool areAllPlatesWorked = false;
    };

    /// A side's program that runs for an event. One with no event is a dialogue.
    struct Run
    {
        MapId map;
        Place side;
        Trigger event{};

        auto operator<=>(const Run&) const = default;
    };

    const SectorState& sector(MapId map, SectorId id) const;
    SectorState& sector(MapId map, SectorId id) { return m_maps[size_t(map.value)].sectors[size_t(id.value)]; }
    SideState& side(MapId map, Place place) { return sector(map, place.sector).sides[size_t(place.direction)]; }
    const Map& mapOf(MapId id) const { return m_premises.adventure.map(id); }

    /// A work list instead of recursion: corridors and chains of actions can be long enough to overflow the stack.
    void later(std::function<void()> work) { m_work.push_back(std::move(work)); }

    // OptimisticReach.cpp: the party and the sides.
    void takeStock();
    void visitMap(MapId map);
    void takeStockOf(MapId map, const MapFacts& facts);
    void reach(MapId map, SectorId id, bool SectorState::* how);
    void swap(MapId map, SectorId from, SectorId to);
    void followFloor(MapId map, SectorId id);
    void lookAround(MapId map, SectorId id);
    void trySide(MapId map, Place place);
    void collect(MapId map, SectorId id);
    void slayIn(MapId map, SectorId id);
    void openChest(MapId map, Place place);
    void workPlate(MapId map, SectorId id);
    void workAllPlates(MapId map);
    void send(MapId map, const Action& action);
    void receive(MapId map, const Action& action);
    void apply(MapId map, Place place, const Action& action);

    // OptimisticReachOfScripts.cpp: programs and dialogues.
    void raise(MapId map, Place place, Trigger event);
    void raiseOutcomes(MapId map, Place place, Triggers outcomes);
    void borrow(const Run& run, Place lender);
    void walkThrough(const Run& run);

    /// Returns whether the program may go on after these.
    bool play(const Run& run, const GameEffects& effects);
    void play(const Run& run, const GameEffect& what);
    bool mayEnterCode(const effect::NeedsCode& lock) const;

    /// Whether a line may jump, and whether it may go on.
    std::pair<bool, bool> waysOf(const GameEffects& effects) const;
    void talk(MapId map, ScriptId dialogue);
    void walkThrough(MapId map, const script::Compiled& dialogue, const QList<int>& addresses);

    std::optional<int> knownValueOf(const script::Compiled& dialogue, const script::Instruction& instruction) const;

    void sendAnywhere(MapId from, const effect::SendsAction& sending);
    void moveParty(MapId from, const effect::MovesParty& move);
    /// One piece, which may be sold.
    void find(ItemId item);
    /// Any number of them.
    void supply(ItemId item);
    void gain(ItemId item);
    void gain(const ItemKind& kind);
    void earn(qint64 amount);
    void buyWares();
    void allowFlag(int flag, std::optional<bool> value);
    std::optional<bool> knownFlag(int flag) const;

    template <class Value>
    void learn(std::set<Value>& facts, const Value& fact)
    {
        m_hasLearnt = facts.insert(fact).second || m_hasLearnt;
    }

    ReachPremises m_premises;
    std::vector<MapState> m_maps; ///< by MapId; empty until it is visited
    std::vector<std::function<void()>> m_work;

    std::set<Run> m_hindered; ///< runs that a condition stopped; tried again when more becomes possible
    std::set<std::pair<MapId, ScriptId>> m_dialogues;       ///< run again when more becomes possible
    std::set<std::pair<MapId, ScriptId>> m_playedDialogues; ///< instead of those, if there are no facts of the party

    bool m_hasLearnt = false;

    std::set<ItemId> m_items;
    std::set<int> m_keyNumbers;
    std::set<int> m_changedFlags;
    std::set<std::pair<int, QChar>> m_codeLetters;
    std::set<QString> m_changedVariables;
    std::set<ShopId> m_shops;
    qint64 m_money = 0;
    bool m_mayFinish = false;
    bool m_maySwap = false;
};

} // namespace kostka::dungeon::analysis
