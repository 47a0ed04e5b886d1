#include "libgame/dungeon/solver/Obstacles.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/media/Furniture.h"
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

    /// The chests that stay shut on something that is needed, and the needed wares that cost more than there is.
    QList<Finding> withheldItems() const
    {
        QList<Finding> findings;
        const auto isLacking = [&](ItemId item) {
            return m_relevance.isWanted(m_adventure, item) && !m_reach.mayHave(item);
        };
        for (MapId id; id.value < m_adventure.maps.size(); ++id.value) {
            const Map& map = m_adventure.map(id);
            for (const Niche& niche : map.niches) {
                const Place side = niche.side;
                const auto item = std::ranges::find_if(niche.items, isLacking);
                if (item != niche.items.end() && map.has(side.sector) && m_isStoodIn(id, side.sector) &&
                    isShutChest(map, side)) {
                    findings.append({{id, side.sector, side.direction},
                                     translate("DungeonProof", "This chest holds “%1”, and the party cannot open it.")
                                         .arg(titleOf(m_adventure, *item))});
                }
            }
        }
        for (const Offering& offering : offeringsIn(m_adventure)) {
            if (m_reach.mayVisit(offering.shop) && isLacking(offering.item) && offering.price > m_reach.mostMoney()) {
                const Text words =
                    translate("DungeonProof", "“%1” costs %2 in “%3”, and the party can never have more than %4.");
                findings.append({{},
                                 words.arg(titleOf(m_adventure, offering.item))
                                     .arg(offering.price)
                                     .arg(titleOf(m_adventure, offering.shop))
                                     .arg(m_reach.mostMoney())});
            }
        }
        return findings;
    }

private:
    /// The first ware of such a kind, in a shop that the party gets to.
    std::optional<Offering> offeringOf(const std::function<bool(ItemId)>& fits) const
    {
        const std::vector<Offering> all = offeringsIn(m_adventure);
        const auto found = std::ranges::find_if(
            all, [&](const Offering& each) { return m_reach.mayVisit(each.shop) && fits(each.item); });
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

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
            const auto isAskedFor = [&](ItemId item) {
                const auto* lock = std::get_if<effect::NeedsKey>(&each);
                const auto* test = std::get_if<effect::ReadsItem>(&each);
                return (lock && lock->keyNumber != 0 && m_adventure.itemKind(item)->keyNumber == lock->keyNumber) ||
                       (test && test->item == item);
            };
            if (const auto offering = offeringOf(isAskedFor)) {
                const Text words = translate(
                    "DungeonProof", "This door needs “%1”, which costs %2. The money or the stock falls short.");
                return SolverObstacle{{door, words.arg(titleOf(m_adventure, offering->item)).arg(offering->price)},
                                      true};
            }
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

    QList<Finding> causes = finder.withheldItems().mid(0, mostListed);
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
    bool hasTimers = std::ranges::any_of(relevance.needs().events,
                                         [](GameEvent event) { return isTimer(event) || event == GameEvent::Round; });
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
    if (relevance.passesOverWeights())
        assumptions << translate("DungeonProof",
                                 "Weights are bought, or taken from what traps shoot, only if there is no other way.");
    const auto isSaleable = [&](const ItemKind& kind) {
        const ItemId item(int(&kind - world.adventure.itemKinds.constData()));
        return relevance.isWanted(world.adventure, item) && bestSalePrice(world.adventure, item) > 0;
    };
    if (!relevance.trades() && std::ranges::any_of(world.adventure.itemKinds, isSaleable))
        assumptions << translate("DungeonProof", "Nothing that is needed is sold, although a shop would buy it.");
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
