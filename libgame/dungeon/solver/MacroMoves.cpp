#include "libgame/dungeon/solver/MacroMoves.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/solver/Fingerprint.h"
#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {
namespace {

/// What some lines care about in the party's hand.
struct HandTests
{
    std::set<int> keyNumbers;
    std::set<ItemId> items;
    bool takesAnything = false;

    void read(const Program& program)
    {
        bool isGuarded = false;
        for (const GameEffect& each : effectsOf(program)) {
            if (const auto* lock = std::get_if<effect::NeedsKey>(&each)) {
                keyNumbers.insert({lock->keyNumber, ItemKind::lockpickNumber});
                isGuarded = true;
            } else if (const auto* test = std::get_if<effect::ReadsItem>(&each); test && test->inHand) {
                items.insert(test->item);
                isGuarded = true;
            } else if (std::holds_alternative<effect::ReadsHeldItem>(each)) {
                takesAnything = true;
            } else if (std::holds_alternative<effect::TakesHeldItem>(each)) {
                takesAnything = takesAnything || !isGuarded;
            }
        }
    }
};

class MacroMoveLister
{
public:
    MacroMoveLister(const World& world, const Relevance& relevance, const Region& region)
        : m_world(world)
        , m_map(world.map())
        , m_relevance(relevance)
        , m_here(relevance.of(world.mapId()))
        , m_region(region)
    {
        for (const ItemId item : belongingsOf(world))
            m_carried.insert(relevance.isWanted(world.adventure, item) ? item : anySpareItem);
    }

    std::vector<MacroMove> list(ItemDropping itemDropping)
    {
        readDistantHands();
        addMonsters();
        for (const Place place : m_region.thresholds())
            addWithHands(MacroMoveKind::Step, place);
        for (const SectorId id : m_region.sectors()) {
            for (const Direction direction : allDirections)
                addSide({id, direction});
        }

        addFloors();
        addNiches();
        if (itemDropping == ItemDropping::Allowed)
            addShedding();
        if (ticksOnTimer(m_world, m_relevance))
            add({MacroMoveKind::Wait});
        if (!valuablesWorn(m_world, m_relevance).empty())
            add({MacroMoveKind::TakeOff});
        addHookedMoves();

        std::ranges::sort(m_macroMoves);
        m_macroMoves.erase(std::unique(m_macroMoves.begin(), m_macroMoves.end()), m_macroMoves.end());
        return std::move(m_macroMoves);
    }

private:
    void add(MacroMove macroMove)
    {
        macroMove.map = m_world.mapId();
        m_macroMoves.push_back(macroMove);
    }

    /// A side that receives an action may also test the held item, even if it is far from the party.
    void readDistantHands()
    {
        constexpr Triggers fromAfar = Trigger::ActionReceived | Trigger::ActionTookEffect | framesOfDoor;

        for (const Place place : m_here.liveSides) {
            const Program& program = m_map.side(place).program;
            const auto looksFromAfar = [&](const Line& line) {
                return line.triggers.testAnyFlags(fromAfar) &&
                       hasAny<effect::NeedsKey, effect::ReadsItem>(effectsOf(line));
            };
            if (std::ranges::any_of(program, looksFromAfar))
                m_distant.read(program);
        }
    }

    void addWithHands(MacroMoveKind verb, Place place)
    {
        add({verb, {}, place});
        if (!m_here.has(place, SideRole::Live))
            return;

        HandTests asked = m_distant;
        asked.read(m_map.side(place).program);
        for (const Line& line : m_map.side(place).program) {
            for (const auto& run : only<effect::RunsProgram>(effectsOf(line))) {
                if (m_map.receives(run.side))
                    asked.read(m_map.side(run.side).program);
            }
            if (line.triggers.testFlag(Trigger::WrongKey) && m_relevance.counts(m_world.mapId(), place, line))
                asked.takesAnything = true;
        }

        for (const ItemId item : m_carried) {
            const ItemKind* kind = m_world.adventure.itemKind(item);
            if (asked.takesAnything || asked.items.contains(item) ||
                (kind && kind->keyNumber != 0 && asked.keyNumbers.contains(kind->keyNumber)))
                add({verb, {}, place, item});
        }
    }

    void addHookedMoves()
    {
        if (m_relevance.isHooked(m_world, GameEvent::BeforeSleep) ||
            m_relevance.isHooked(m_world, GameEvent::AfterSleep))
            add({MacroMoveKind::Rest});
        if (m_relevance.isHooked(m_world, GameEvent::Turn)) {
            for (const int quarters : {-1, 1})
                add({MacroMoveKind::Turn, {}, {nowhere, turned(m_world.party.direction, quarters)}});
        }
    }

    void addMonsters()
    {
        for (const auto& meeting : m_region.meetings())
            add({.verb = MacroMoveKind::Meet, .monster = meeting.first});

        for (const auto& audience : m_region.audiences()) {
            const ScriptId dialogue(m_world.kindOf(*m_world.find(audience.first))->dialogue);
            if (const DialogueSlice* slice = m_relevance.dialogue(dialogue); slice && !slice->isSmallTalk())
                add({.verb = MacroMoveKind::Talk, .monster = audience.first});
        }
    }

    void addSide(Place place)
    {
        const SideRoles roles = m_here.of(place);
        if (!roles)
            return;

        const Side& side = m_map.side(place);
        if (roles.testFlag(SideRole::Touched) && (side.secondary == PictureId() || side.showsSecondary()))
            addWithHands(MacroMoveKind::Touch, place);
        if (roles.testFlag(SideRole::Struck))
            addWithHands(MacroMoveKind::Strike, place);

        if (const auto beyond = m_map.exitOf(place); beyond && roles.testFlag(SideRole::ReachedThrough)) {
            addTaking(place, *beyond, ItemPlace::Beyond);
            if (isEmptyPlate(*beyond))
                addGiving(MacroMoveKind::Drop, place, ItemPlace::Beyond);
        }

        if (roles.testFlag(SideRole::ThrownThrough)) {
            const auto isOutOfReach = [&](SectorId plate) { return isEmptyPlate(plate) && !isBesideRegion(plate); };
            if (std::ranges::any_of(m_relevance.platesInLine(m_world.mapId(), place, FlyingThing::rangeOfThrow),
                                    isOutOfReach))
                addGiving(MacroMoveKind::Throw, place, ItemPlace::Floor);
        }
    }

    void addFloors()
    {
        for (const Pile& pile : m_map.piles) {
            if (const SectorId id = pile.corner.sector; m_map.has(id) && m_region.contains(id))
                addTaking({id}, pile, ItemPlace::Floor);
        }
        if (const SectorId here = m_world.party.sector; isEmptyPlate(here))
            addGiving(MacroMoveKind::Drop, {here}, ItemPlace::Floor);
    }

    void addNiches()
    {
        for (const Niche& niche : m_map.niches) {
            if (!m_map.has(niche.side.sector) || !m_region.contains(niche.side.sector))
                continue;

            // A lid that is no part of the state is lifted on the way.
            if (isShutChest(m_map, niche.side) &&
                (m_here.has(niche.side, SideRole::Changing) || !isUnlockedChest(m_map, niche.side)))
                continue;
            const bool reacts = m_here.has(niche.side, SideRole::Filled);
            for (const ItemId item : niche.items) {
                if (reacts || m_relevance.counts(m_world.adventure, item))
                    add({MacroMoveKind::Take, {}, niche.side, item, ItemPlace::Niche});
            }
            if (reacts)
                addGiving(MacroMoveKind::Drop, niche.side, ItemPlace::Niche);
        }
    }

    void addShedding()
    {
        for (const ItemId item : m_carried) {
            if (m_relevance.needs().items.contains(item))
                add({MacroMoveKind::Drop, {}, {std::ranges::min(m_region.sectors())}, item});
        }
    }

    void addTaking(Place from, SectorId floor, ItemPlace itemPlace)
    {
        for (const Pile& pile : m_map.piles) {
            if (pile.corner.sector == floor)
                addTaking(from, pile, itemPlace);
        }
    }

    void addTaking(Place from, const Pile& pile, ItemPlace itemPlace)
    {
        const auto counts = [&](ItemId item) { return m_relevance.counts(m_world.adventure, item); };
        for (const PlacedItem& placed : pile.items) {
            if (m_here.plates.contains(pile.corner.sector) || counts(placed.kind) ||
                std::ranges::any_of(placed.contents, counts))
                add({MacroMoveKind::Take, {}, from, placed.kind, itemPlace});
        }
    }

    void addGiving(MacroMoveKind verb, Place place, ItemPlace itemPlace)
    {
        for (const ItemId item : m_carried)
            add({verb, {}, place, item, itemPlace});
    }

    bool isEmptyPlate(SectorId id) const
    {
        const auto liesThere = [&](const Pile& pile) { return pile.corner.sector == id && !pile.items.isEmpty(); };
        return m_here.plates.contains(id) && std::ranges::none_of(m_map.piles, liesThere);
    }

    /// Whether the party can step there and straight back, so that nothing is gained by a throw.
    bool isBesideRegion(SectorId id) const
    {
        return std::ranges::any_of(m_region.thresholds(), [&](Place place) {
            const auto back = m_map.facing(place);
            return back && back->sector == id && m_map.exitOf(*back) == place.sector &&
                   !m_here.has(*back, SideRole::Changing) && !m_here.has(place, SideRole::Changing) &&
                   !m_here.has(place, SideRole::Stepped) && !m_map.side(*back).flags.testFlag(SideFlag::BlocksParty) &&
                   !m_here.has(*back, SideRole::Stepped);
        });
    }

    const World& m_world;
    const Map& m_map;
    const Relevance& m_relevance;
    const MapRelevance& m_here;
    const Region& m_region;
    std::set<ItemId> m_carried; ///< what is wanted, and one spare item for all the rest
    HandTests m_distant;
    std::vector<MacroMove> m_macroMoves;
};

QList<ItemId> itemsAtHand(const World& world)
{
    return world.hand ? world.pack + QList{*world.hand} : world.pack;
}

std::vector<MacroMove> tradesIn(const World& world, const Relevance& relevance)
{
    if (!world.shop || !relevance.trades())
        return {};
    const Adventure& adventure = world.adventure;
    const Shop& shop = *adventure.shop(*world.shop);
    std::set<MacroMove> trades;
    const auto add = [&](MacroMoveKind verb, ItemId item, int kept = 0) {
        trades.insert({.verb = verb, .map = world.mapId(), .item = item, .kept = kept});
    };
    const bool lacksWeights = relevance.lacksWeights(world);
    for (const ItemId item : itemsForSale(adventure, shop)) {
        if (priceToBuy(adventure, shop, item) <= world.money && relevance.isWorthBuying(adventure, item) &&
            (relevance.isWanted(adventure, item) || lacksWeights))
            add(MacroMoveKind::Buy, item);
    }
    if (needlessWareIn(world, relevance))
        add(MacroMoveKind::Buy, anySpareItem);
    const QList<ItemId> spares = sparesToSell(world, relevance);
    const int weights = lacksWeights ? relevance.placesForWeights() : 0;
    for (int kept = 0; kept < spares.size() && kept <= weights; ++kept)
        add(MacroMoveKind::Sell, anySpareItem, kept);
    for (const ItemId item : itemsAtHand(world)) {
        if (!spares.contains(item) && priceToSell(adventure, shop, item))
            add(MacroMoveKind::Sell, item);
    }
    return {trades.begin(), trades.end()};
}

} // namespace

QList<ItemId> sparesToSell(const World& world, const Relevance& relevance)
{
    const Adventure& adventure = world.adventure;
    const auto priceOf = [&](ItemId item) { return priceToSell(adventure, *adventure.shop(*world.shop), item); };
    QList<ItemId> spares = itemsAtHand(world);
    spares.removeIf([&](ItemId item) {
        return relevance.isWanted(adventure, item) || priceOf(item) != bestSalePrice(adventure, item);
    });
    std::ranges::stable_sort(spares, {}, priceOf);
    return spares;
}

std::optional<ItemId> needlessWareIn(const World& world, const Relevance& relevance)
{
    const Shop& shop = *world.adventure.shop(*world.shop);
    std::optional<ItemId> dearest;
    int highestPrice = 0;
    for (const ItemId item : itemsForSale(world.adventure, shop)) {
        const int price = priceToBuy(world.adventure, shop, item).value_or(0);
        if (price > highestPrice && price <= world.money && !relevance.isWanted(world.adventure, item)) {
            dearest = item;
            highestPrice = price;
        }
    }
    return dearest;
}

std::vector<MacroMove> macroMovesIn(const World& world, const Relevance& relevance, const Region& region,
                                    ItemDropping itemDropping)
{
    std::vector<MacroMove> macroMoves = tradesIn(world, relevance);
    for (const int answer : world.scriptState.offered)
        macroMoves.push_back(
            {.verb = MacroMoveKind::Answer, .map = world.mapId(), .place = {world.party.sector}, .answer = answer});
    if (!world.isTalking())
        std::ranges::copy(MacroMoveLister(world, relevance, region).list(itemDropping), std::back_inserter(macroMoves));
    return macroMoves;
}

std::optional<Place> siteOf(const MacroMove& macroMove, const World& world, const Region& region)
{
    if (macroMove.map != world.mapId())
        return std::nullopt;
    if (macroMove.needsNoWalk())
        return world.party;
    if (macroMove.verb != MacroMoveKind::Meet && macroMove.verb != MacroMoveKind::Talk)
        return region.contains(macroMove.place.sector) ? std::optional(macroMove.place) : std::nullopt;

    const std::map<MonsterId, Place>& sites =
        macroMove.verb == MacroMoveKind::Meet ? region.meetings() : region.audiences();
    const auto found = sites.find(macroMove.monster);
    return found == sites.end() ? std::nullopt : std::optional(found->second);
}

} // namespace kostka::dungeon::solver
