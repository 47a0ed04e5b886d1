#pragma once

#include "libgame/dungeon/analysis/Wiring.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/solver/DialogueSlice.h"
#include "libgame/dungeon/solver/RelevantState.h"

#include <stop_token>

namespace kostka::dungeon::solver {

/// What a side means to the search.
enum class SideRole : quint16 {
    Live = 1 << 0,      ///< its action or its program counts
    Changing = 1 << 1,  ///< its flags are a part of the state
    PlainDoor = 1 << 2, ///< it opens by touch from both sides and nothing else works it, so it is as good as open

    // Something that counts happens when the party does this to it.
    Stepped = 1 << 3,
    Touched = 1 << 4,
    Struck = 1 << 5,
    Filled = 1 << 6,

    Animated = 1 << 7, ///< or when its animation runs
    ThrownThrough = 1 << 8,
    ReachedThrough = 1 << 9,
    Borrowed = 1 << 10, ///< another side runs its program, and gets the events that its lines raise

};

using SideRoles = QFlags<SideRole>;

/// A side, or a plate, that sends an action. One with no sector is a dialogue.
using Sender = Location;

/// The part of one map that can change how a game ends.
struct MapRelevance
{
    std::vector<std::array<SideRoles, 4>> roles; ///< by SectorId and Direction
    std::vector<Place> liveSides;
    std::vector<Place> changingSides;
    std::set<SectorId> changingSectors; ///< plates, boats, and teleports that open and close
    std::set<SectorId> swappedSectors;
    std::set<SectorId> plates;
    std::set<std::pair<Place, LineId>> onceLines;
    std::set<MonsterId> monsters;
    std::map<Place, std::set<Sender>> senders; ///< by the side that gets the action

    SideRoles of(Place place) const { return roles[size_t(place.sector.value)][size_t(place.direction)]; }
    bool has(Place place, SideRole role) const { return of(place).testFlag(role); }
};

/// Where the party gets things to put on plates. Picking up what traps shoot and buying make every trap and all money
/// count, so they are tried last.
enum class WeightSources { AtHand, All };

/// Sorts an adventure into what can change how it ends, and what cannot: messages, sounds, treasure, most monsters.
/// It works backwards: an ending or a way that opens counts, and so does whatever decides something that counts.
class Relevance
{
public:
    /// The game has just begun. If it is told to stop, the result is of no use.
    Relevance(const Playthrough& game, WeightSources weightSources, const std::stop_token& stop);

    const Playthrough& beginning() const { return m_game; }
    const Adventure& adventure() const { return m_game.world().adventure; }
    const RelevantState& needs() const { return m_needs; }
    const MapRelevance& of(MapId map) const { return m_maps[size_t(map.value)]; }

    /// Null for one that is missing, or does not compile.
    const DialogueSlice* dialogue(ScriptId id) const;

    bool counts(MapId map, const Action& action) const;
    bool counts(MapId map, Place owner, const Line& line) const;

    /// Whether a condition or a lock asks for it.
    bool isWanted(const Adventure& adventure, ItemId item) const;

    /// Whether it can be carried and put down, and nothing asks for it.
    bool isSpare(const Adventure& adventure, ItemId item) const;
    /// Whether money counts, and some shop pays for it.
    bool isValuable(const Adventure& adventure, ItemId item) const;
    /// Whether it is wanted or valuable, or needed as a weight.
    bool counts(const Adventure& adventure, ItemId item) const;

    /// Whether money counts, and there are shops to get or lose it in.
    bool trades() const { return m_needs.money && !adventure().shops.isEmpty(); }
    /// Whether it is worth buying for what it is.
    bool isWorthBuying(const Adventure& adventure, ItemId item) const;
    /// Whether the party may need weights, and has sources of them that it does not use.
    bool passesOverWeights() const;
    /// How many plates, niches and other sides could each use a spare item.
    int placesForWeights() const { return m_placesForWeights; }
    /// Whether the party has too few spare items for those, so that each further one may matter.
    bool lacksWeights(const World& world) const;
    /// The plates on which something that flies that way may land.
    std::vector<SectorId> platesInLine(MapId map, Place from, int range) const;

    /// Magic that the search does not try: whether heroes can fly, and the flags that spells change.
    bool allowsFlight() const { return !m_meansOfFlight.isEmpty(); }
    /// The names of the items and heroes that fly.
    const QStringList& meansOfFlight() const { return m_meansOfFlight; }
    std::bitset<op::gameFlagCount> flagsOfSpells() const { return m_flagsOfSpells & m_needs.flags; }
    /// The lines that hook an event which counts, and which the search never brings about on purpose.
    const std::set<Location>& untriedHooks() const { return m_untriedHooks; }
    /// Whether something may happen that the search does not try, so that finding no way proves nothing.
    bool isInDoubt() const
    {
        return m_needs.luck || allowsFlight() || flagsOfSpells().any() || !m_untriedHooks.empty();
    }
    /// Whether a hook that counts waits for the event now.
    bool isHooked(const World& world, GameEvent event) const
    {
        return m_needs.events.contains(event) && world.hooks.contains(event);
    }
    /// Where chance decides something that counts.
    const std::set<Location>& placesOfLuck() const { return m_placesOfLuck; }

private:
    // Relevance.cpp: what counts.
    void listWiredSides(MapId map);
    bool judgeSides(MapId map);
    void judgePlates(MapId map);
    void judgeDialogues();
    void judgeHooks(MapId map);
    void judgeMagic();
    void addNeeds(const GameEffects& effects, Triggers triggers, const Location& where);

    /// `where` is the side of a line, and has no side for a dialogue, which may be held anywhere.
    bool counts(const GameEffect& what, const Location& where) const;

    // RelevanceOfItems.cpp: the items that count.
    void judgeWeights();
    void judgeShops();
    bool isWanted(const ItemKind& kind) const;
    bool isChestThatCounts(MapId map, Place place) const;

    // SideRoles.cpp: what follows from that for each side.
    void castRoles(MapId map);
    void castRolesOfProgram(MapId map, Place place);
    void noteSending(MapId map, const Sender& sender, const Action& action);
    void noteSwap(MapId map, SectorId id);
    void noteMonstersIn(MapId map, SectorId id);
    void findSpecialFloors(MapId map);
    void findPlainDoors(MapId map);
    void findMonsters(MapId map);
    void addRole(MapId map, Place place, SideRoles roles);

    Playthrough m_game;
    RelevantState m_needs;
    std::vector<MapRelevance> m_maps;
    std::vector<std::vector<Place>> m_wiredSides; ///< by MapId: those with an action or a program
    std::map<ScriptId, DialogueSlice> m_dialogues;
    std::bitset<op::gameFlagCount> m_flagsOfSpells;
    QStringList m_meansOfFlight;
    std::set<Location> m_placesOfLuck;
    std::set<Location> m_untriedHooks;
    int m_placesForWeights = 0;
    WeightSources m_weightSources;
    std::set<ItemId> m_leftLying;
};

/// In the hand and the pack, and worn.
QList<ItemId> belongingsOf(const World& world);
/// Each with its hero.
std::vector<std::pair<HeroId, ItemId>> valuablesWorn(const World& world, const Relevance& relevance);

/// The most that a plate or a logic gate may send. A gate passes on the mask that it gets.
inline Action actionOf(const Sector& sector)
{
    return {sector.actionCode, sector.target, blocksAll};
}

} // namespace kostka::dungeon::solver
