#include "tests/support/dungeon/BruteForce.h"

#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <deque>

namespace kostka::test {
namespace {

using namespace dungeon;

std::vector<qint64> everythingIn(const World& world)
{
    std::vector<qint64> numbers{
        world.party.sector.value, int(world.party.direction),   world.hand.value_or(ItemId(-1)).value,
        world.gameFlags[0],       std::ssize(world.spentLines), world.here().monsters.size()};

    world.map().forEachSector([&](SectorId id, const Sector& sector) {
        numbers.push_back(int(sector.type));
        for (const Direction direction : allDirections) {
            const Side& side = sector.sides[size_t(direction)];
            const auto noted = world.notedFlags.find({id, direction});
            const bool isNoted = noted != world.notedFlags.end() && world.animated.contains({id, direction});
            numbers.insert(numbers.end(),
                           {side.flags.toInt(), side.primaryAnimation.frame, side.secondaryAnimation.frame,
                            hasAny<effect::ReadsLastAction>(effectsOf(side.program)) ? int(world.lastAction) : 0,
                            isNoted ? noted->second.toInt() : -1});
        }
    });

    std::multiset<qint64> things;
    for (const ItemId item : world.pack)
        things.insert(item.value);
    for (const Pile& pile : world.map().piles) {
        for (const PlacedItem& placed : pile.items)
            things.insert(100 * pile.corner.sector.value + placed.kind.value);
    }
    for (const Niche& niche : world.map().niches) {
        for (const ItemId item : niche.items)
            things.insert(-100 * qint64(4 * niche.side.sector.value + int(niche.side.direction)) - item.value);
    }
    numbers.insert(numbers.end(), things.begin(), things.end());
    numbers.insert(numbers.end(), {-4, world.money, world.shop.value_or(ShopId()).value, world.heroes.size()});
    for (const Shop& shop : world.adventure.shops) {
        for (const Ware& ware : shop.wares)
            numbers.insert(numbers.end(), {-5, ware.item.value, ware.stock.value_or(-1)});
    }
    for (const auto& [event, hook] : world.hooks)
        numbers.insert(numbers.end(),
                       {-6, int(event), hook.side.sector.value, int(hook.side.direction), hook.suppressesOutcome});
    for (const Monster& monster : world.here().monsters)
        numbers.insert(numbers.end(), {-7, monster.id.value, monster.place.sector.value});
    for (const int answer : world.scriptState.offered)
        numbers.insert(numbers.end(), {-8, world.scriptState.dialogue.value, answer});
    for (const script::Mark mark : world.scriptState.marks)
        numbers.insert(numbers.end(), {-9, mark.dialogue.value, mark.number});

    for (const DelayedAction& waiting : world.delayed)
        numbers.insert(numbers.end(), {-2, waiting.action.target.sector.value, waiting.dueTick - world.tick});
    for (const auto& [lock, entered] : world.codeLocks)
        numbers.insert(numbers.end(), {-3, entered.back().unicode()});
    return numbers;
}

std::vector<PartyMove> everyMoveIn(const World& world, BruteForce::Drops drops)
{
    using enum BasicMove;
    std::vector<PartyMove> moves{Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Touch, move::Wait()};

    if (world.hand)
        moves.emplace_back(move::Stow());
    for (int choice = 0; choice < world.scriptState.offered.size(); ++choice)
        moves.emplace_back(move::Answer{choice});
    if (speakerAhead(world))
        moves.emplace_back(move::Talk());
    if (!world.hooks.empty())
        moves.emplace_back(move::Rest());
    for (ItemId item; world.shop && item.value < world.adventure.itemKinds.size(); ++item.value)
        moves.insert(moves.end(), {move::Buy{item}, move::Sell{item}});
    for (const Reachable& each : withinReach(world))
        moves.emplace_back(move::Take{each.item});

    for (const ItemId item : world.pack) {
        if (world.adventure.itemKind(item)->keyNumber != 0)
            moves.emplace_back(move::Hold{item});
        if (drops == BruteForce::Drops::Anywhere || world.map().sector(world.party.sector).isPlate())
            moves.emplace_back(move::Drop{item});
    }
    return moves;
}

} // namespace

std::optional<BruteForce> BruteForce::of(const Playthrough& game, Drops drops, size_t mostStates)
{
    std::map<std::vector<qint64>, size_t> numbers{{everythingIn(game.world()), 0}};
    std::vector<std::vector<size_t>> origins(1);
    std::vector<size_t> winners;

    std::set<SectorId> stoodIn;
    size_t number = 0;
    for (std::deque pending{game}; !pending.empty(); pending.pop_front(), ++number) {
        stoodIn.insert(pending.front().world().party.sector);
        for (const PartyMove& move : everyMoveIn(pending.front().world(), drops)) {
            Playthrough next = pending.front();
            if (!next.perform(move) || !next.world().alive)
                continue;
            next.forgetHistory();

            if (next.world().finished) {
                winners.push_back(number);
                continue;
            }
            const auto [entry, isNew] = numbers.try_emplace(everythingIn(next.world()), numbers.size());
            if (isNew) {
                origins.emplace_back();
                pending.push_back(next);
            }
            origins[entry->second].push_back(number);
        }

        if (drops == Drops::Anywhere && !winners.empty())
            return BruteForce{.canFinish = true, .stoodIn = stoodIn};
        if (numbers.size() > mostStates)
            return std::nullopt;
    }

    std::set<size_t> winnable;
    while (!winners.empty()) {
        const size_t state = winners.back();
        winners.pop_back();
        if (winnable.insert(state).second)
            winners.insert(winners.end(), origins[state].begin(), origins[state].end());
    }
    return BruteForce{!winnable.empty(), !winnable.empty() && winnable.size() < numbers.size(), stoodIn};
}

} // namespace kostka::test
