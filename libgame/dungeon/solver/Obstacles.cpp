#include "libgame/dungeon/solver/Obstacles.h"

#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/solver/GameReach.h"
#include "libgame/dungeon/solver/Region.h"

namespace kostka::dungeon::solver {
namespace {

struct SolverObstacle
{
    Finding finding;
    bool isCause = false; ///< and not the consequence of another
};

class ObstacleFinder
{
public:
    ObstacleFinder(const Relevance& relevance, const IsReached& isStoodIn)
        : m_relevance(relevance)
        , m_adventure(relevance.adventure())
        , m_isStoodIn(isStoodIn)
        , m_reach(reachFrom(relevance.beginning().world(), relevance))
        , m_openReach(reachFrom(relevance.beginning().world(), relevance, {.all = true}))
    {}

    /// The shut sides that the party gets to, and never beyond.
    QList<Location> frontier() const
    {
        QList<Location> sides;
        for (MapId id; id.value < m_adventure.maps.size(); ++id.value) {
            const Map& map = m_adventure.map(id);
            map.forEachSector([&](SectorId sectorId, const Sector& sector) {
                for (const Direction direction : allDirections) {
                    const auto beyond = landingBeyond(map, {sectorId, direction});
                    if (beyond && sector.sides[size_t(direction)].flags.testFlag(SideFlag::BlocksParty) &&
                        m_isStoodIn(id, sectorId) && !m_isStoodIn(id, *beyond) &&
                        !m_relevance.of(id).has({sectorId, direction}, SideRole::PlainDoor))
                        sides.append({id, sectorId, direction});
                }
            });
        }
        return sides;
    }

    /// Whether the game might be finished, if only this side were open.
    bool isDecisive(const Location& side) const
    {
        return !m_reach.mayFinish() && reachFrom(m_relevance.beginning().world(), m_relevance, {side}).mayFinish();
    }

    bool isAboutDoors() const { return m_openReach.mayFinish(); }

    SolverObstacle explain(const Location& door) const
    {
        const Place place{door.sector, *door.side};
        const auto& allSenders = m_relevance.of(door.map).senders;
        const auto found = allSenders.find(place);
        if (found == allSenders.end() || found->second.empty()) {
            const bool isDoor = m_adventure.map(door.map).side(place).isDoor();
            return {{door, isDoor ? translate("DungeonProof", "Nothing opens this door.")
                                  : translate("DungeonProof", "Nothing opens this wall.")},
                    true};
        }

        for (const Sender& sender : found->second) {
            if (sender.side && m_isStoodIn(sender.map, sender.sector)) {
                if (const auto lack = lackAt(sender, door))
                    return *lack;
            }
        }

        const auto isOutOfReach = [&](const Sender& each) {
            return each.sector != nowhere && !m_isStoodIn(each.map, each.sector);
        };
        if (std::ranges::all_of(found->second, isOutOfReach)) {
            return {{door, translate("DungeonProof", "What opens this door is out of reach: %1.")
                               .arg(whereIs(m_adventure, *found->second.begin()))}};
        }
        return {
            {door, translate("DungeonProof", "This door can be worked, but never so that the party gets through.")}};
    }

private:
    /// The key or the item that the sender's program asks for in vain.
    std::optional<SolverObstacle> lackAt(const Sender& sender, const Location& door) const
    {
        const auto lacking = [&](ItemId item, bool liesSomewhere) {
            const Text words = liesSomewhere
                                   ? translate("DungeonProof", "This door needs “%1”, which is out of reach.")
                                   : translate("DungeonProof", "This door needs “%1”, which is nowhere to be found.");
            return SolverObstacle{{door, words.arg(titleOf(m_adventure, item))}, !liesSomewhere};
        };

        for (const GameEffect& each :
             effectsOf(m_adventure.map(sender.map).side({sender.sector, *sender.side}).program)) {
            if (const auto* lock = std::get_if<effect::NeedsKey>(&each); lock && !m_reach.mayUnlock(*lock)) {
                const QList<ItemKind>& kinds = m_adventure.itemKinds;
                const auto key = std::ranges::find(kinds, lock->keyNumber, &ItemKind::keyNumber);
                if (key == kinds.end() || lock->keyNumber == 0)
                    return SolverObstacle{{door, translate("DungeonProof", "No key fits the lock of this door.")},
                                          true};
                return lacking(ItemId(int(key - kinds.begin())), m_openReach.mayUnlock(*lock));
            }
            if (const auto* test = std::get_if<effect::ReadsItem>(&each); test && !m_reach.mayHave(test->item))
                return lacking(test->item, m_openReach.mayHave(test->item));
        }
        return std::nullopt;
    }

    const Relevance& m_relevance;
    const Adventure& m_adventure;
    const IsReached& m_isStoodIn;
    OptimisticReach m_reach;
    OptimisticReach m_openReach; ///< with every door open
};

} // namespace

QList<Finding> obstaclesIn(const Relevance& relevance, const IsReached& isStoodIn, const std::stop_token& stop)
{
    constexpr qsizetype mostListed = 40;

    const ObstacleFinder finder(relevance, isStoodIn);
    QList<Location> doors = finder.isAboutDoors() ? finder.frontier() : QList<Location>();

    // Doors before walls, of which a map with windows has many.
    std::ranges::stable_partition(doors, [&](const Location& each) {
        return relevance.adventure().map(each.map).side({each.sector, *each.side}).isDoor();
    });
    doors = doors.mid(0, mostListed);

    QList<Location> decisive = doors;
    decisive.removeIf([&](const Location& door) { return stop.stop_requested() || !finder.isDecisive(door); });

    QList<Finding> causes;
    QList<Finding> consequences;
    for (const Location& door : decisive.isEmpty() ? doors : decisive) {
        const SolverObstacle obstacle = finder.explain(door);
        (obstacle.isCause ? causes : consequences) << obstacle.finding;
    }

    for (const Location& ending : doors.isEmpty() ? endingsOf(relevance).mid(0, mostListed) : QList<Location>())
        causes.append({ending, translate("DungeonProof", "The game never comes to this ending.")});
    return causes + consequences;
}

QList<Location> endingsOf(const Relevance& relevance)
{
    const Adventure& adventure = relevance.adventure();

    QList<Location> endings;
    for (MapId map; map.value < adventure.maps.size(); ++map.value) {
        for (const Place place : relevance.of(map).liveSides) {
            const Program& program = adventure.map(map).side(place).program;
            for (LineId line; line.value < program.size(); ++line.value) {
                if (hasAny<effect::EndsGame>(effectsOf(program[line.value])))
                    endings.append({map, place.sector, place.direction, line});
            }
        }
    }

    for (int index = 0; index < adventure.scripts.size(); ++index) {
        const Script& source = adventure.scripts[index];
        const script::Compiled* compiled = relevance.beginning().scripts().find(source.kind, source.id);
        for (const script::Instruction& instruction : compiled ? compiled->code : QList<script::Instruction>()) {
            if (hasAny<effect::EndsGame>(effectsOf(*compiled, instruction)))
                endings.append({.script = ScriptPlace{index, instruction.line, 1}});
        }
    }
    return endings;
}

QList<Text> assumptionsFor(const Relevance& relevance)
{
    const World& world = relevance.beginning().world();

    bool hasStrollers = false;
    bool hasTimers = false;
    for (MapId id; id.value < world.adventure.maps.size(); ++id.value) {
        const Map& map = world.adventure.map(id);
        for (const Monster& monster : world.mapStates[id.value].monsters)
            hasStrollers =
                hasStrollers || monsters::isRestless(world, *world.adventure.monsterKind(map, monster.kind), monster);

        for (const Place place : relevance.of(id).liveSides) {
            hasTimers = hasTimers || relevance.of(id).has(place, SideRole::Animated) ||
                        std::ranges::any_of(only<effect::SendsAction>(effectsOf(map.side(place).program)),
                                            [](const effect::SendsAction& send) { return send.delay > 0; });
        }
    }

    QList<Text> assumptions{
        translate("DungeonProof", "Enemies stand still, and every fight is won. The party rests when it is hurt."),
        translate("DungeonProof", "No spell is cast, and nothing is drunk or put on."),
        translate("DungeonProof", "Things are put down only where that does something, such as on a plate.")};
    if (std::ranges::any_of(world.adventure.maps, &Map::partyMaySplit))
        assumptions << translate("DungeonProof", "The party keeps together.");
    if (hasTimers)
        assumptions << translate("DungeonProof",
                                 "While a timer runs, the party acts at once or waits for the next change.");
    if (hasStrollers)
        assumptions << translate("DungeonProof", "Nobody waits for a wandering creature to do something useful.");
    if (relevance.needs().luck)
        assumptions << translate("DungeonProof",
                                 "Chance decides something here. The dice fall as they do with one seed.");
    return assumptions;
}

} // namespace kostka::dungeon::solver
