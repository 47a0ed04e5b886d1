#include "libgame/dungeon/analysis/OptimisticReach.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/analysis/Wiring.h"
#include "libgame/dungeon/media/Furniture.h"

namespace kostka::dungeon::analysis {

namespace {

bool hasLineFor(const Program& program, Triggers events)
{
    return std::ranges::any_of(program, [&](const Line& line) { return line.triggers.testAnyFlags(events); });
}

} // namespace

OptimisticReach::OptimisticReach(ReachPremises premises)
    : m_premises(std::move(premises))
    , m_maps(size_t(m_premises.adventure.maps.size()))
{
    const MapId first = m_premises.start.map;
    takeStock();
    visitMap(first);
    reach(first, m_premises.start.sector, &SectorState::isStoodIn);

    const script::State state = m_premises.party ? m_premises.party->scriptState : script::State();
    const script::Compiled* waiting = m_premises.scripts.find(ScriptKind::Dialogue, state.dialogue);
    QList<int> answers;
    for (const int answer : state.offered)
        answers << waiting->answers[answer].address;

    for (const ScriptId dialogue : m_premises.party ? m_premises.party->waitingScripts : QList<ScriptId>())
        talk(first, dialogue);

    do {
        for (const Run& run : std::exchange(m_hindered, {}))
            walkThrough(run);
        for (const auto& [map, dialogue] : std::set(m_dialogues))
            walkThrough(map, *m_premises.scripts.find(ScriptKind::Dialogue, dialogue), {0});
        if (!answers.isEmpty())
            walkThrough(first, *waiting, answers);

        while (!m_work.empty()) {
            const std::function<void()> work = std::move(m_work.back());
            m_work.pop_back();
            work();
        }
        buyWares();
    } while (m_premises.party && std::exchange(m_hasLearnt, false));
}

bool OptimisticReach::isWorked(MapId map, SectorId id) const
{
    return std::ranges::any_of(sector(map, id).sides,
                               [](const SideState& each) { return each.received != 0 || each.raised; });
}

const OptimisticReach::SectorState& OptimisticReach::sector(MapId map, SectorId id) const
{
    static const SectorState untouched;
    const std::vector<SectorState>& sectors = m_maps[size_t(map.value)].sectors;
    return sectors.empty() ? untouched : sectors[size_t(id.value)];
}

void OptimisticReach::takeStock()
{
    earn(m_premises.party && m_premises.party->money ? *m_premises.party->money : endlessMoney);
    if (!m_premises.party)
        return;
    m_mayFinish = m_premises.party->hasFinished;
    if (const auto shop = m_premises.party->openShop)
        m_shops.insert(*shop);
    for (const ItemId item : m_premises.party->belongings)
        find(item);
    for (const auto& [lock, entered] : m_premises.party->codeLocks) {
        for (const QChar letter : entered)
            learn(m_codeLetters, {lock, letter});
    }
}

void OptimisticReach::visitMap(MapId id)
{
    if (!m_maps[size_t(id.value)].sectors.empty())
        return;
    m_maps[size_t(id.value)].sectors.resize(size_t(mapOf(id).sectors.size()));
    MapFacts facts = m_premises.factsOf(id);
    m_maps[size_t(id.value)].spentLines = std::move(facts.spentLines);
    takeStockOf(id, facts);

    for (const Action& action : facts.delayed)
        send(id, action);
    for (const Action& action : std::exchange(m_maps[size_t(id.value)].parked, {}))
        send(id, action);
    for (const Place place : facts.hooked) {
        if (mapOf(id).receives(place))
            raise(id, place, Trigger::ActionReceived);
    }
    for (const Place place : facts.opening)
        side(id, place).isOpened = true;
    for (const ItemId item : facts.flying) {
        find(item);
        workAllPlates(id);
    }

    for (const Place place : facts.sides) {
        const Side& each = mapOf(id).side(place);
        if (hasLineFor(each.program, Trigger::MapEntered))
            raise(id, place, Trigger::MapEntered);
        if (hasLineFor(each.program, framesOfDoor) && (isMoving(mapOf(id), place) || swings(mapOf(id), place)))
            raise(id, place, Trigger::AnyFrame);
    }
}

void OptimisticReach::takeStockOf(MapId id, const MapFacts& facts)
{
    const Map& map = mapOf(id);
    MapState& state = m_maps[size_t(id.value)];

    // A plate that is up, but has something on it, goes down and acts when the map is entered.
    const auto weigh = [&](SectorId sector) {
        if (map.has(sector) && map.sector(sector).type == SectorType::PlateUp)
            workPlate(id, sector);
    };

    for (const Pile& pile : map.piles) {
        weigh(pile.corner.sector);
        for (const PlacedItem& placed : pile.items) {
            for (const ItemId item : QList{placed.kind} + placed.contents)
                state.items.insert({pile.corner.sector, item});
        }
    }
    for (const Niche& niche : map.niches) {
        const bool isShutIn = map.has(niche.side.sector) && isShutChest(map, niche.side);
        for (const ItemId item : niche.items) {
            if (isShutIn)
                state.inChests.insert({niche.side, item});
            else
                state.items.insert({niche.side.sector, item});
        }
    }

    for (const MonsterFacts& monster : facts.monsters) {
        weigh(monster.sector);
        if (monster.isOnErrand)
            workAllPlates(id);

        if (monster.mayComeOver)
            talk(id, monster.dialogue);
        else
            state.speakers.insert({monster.sector, monster.dialogue});

        const bool isAtHand = monster.mayComeOver || monster.dialogue.value > 0;
        for (const ItemId item : monster.carried) {
            if (isAtHand)
                find(item);
            else
                state.items.insert({monster.sector, item});
        }
        if (isAtHand)
            earn(monster.money);
        else if (monster.money > 0)
            state.purses.insert({monster.sector, monster.money});
        if (monster.mayComeOver)
            talk(id, monster.deathScript);
        else if (monster.deathScript.value > 0)
            state.deathScripts.insert({monster.sector, monster.deathScript});
    }
}

void OptimisticReach::reach(MapId map, SectorId id, bool SectorState::* how)
{
    if (!mapOf(map).has(id) || std::exchange(sector(map, id).*how, true))
        return;

    if (!std::exchange(sector(map, id).isEntered, true)) {
        collect(map, id);
        const auto& swaps = m_maps[size_t(map.value)].swaps;
        for (auto each = swaps.lower_bound({id, nowhere}); each != swaps.end() && each->first == id; ++each)
            later([=, this, other = each->second] { reach(map, other, &SectorState::isSteppedInto); });
    }
    later([=, this] {
        followFloor(map, id);
        if (how == &SectorState::isStoodIn)
            lookAround(map, id);
    });
}

void OptimisticReach::swap(MapId map, SectorId from, SectorId to)
{
    m_maySwap = true;
    if (!mapOf(map).has(from) || !mapOf(map).has(to))
        return;

    m_maps[size_t(map.value)].swaps.insert({from, to});
    if (isEntered(map, from))
        reach(map, to, &SectorState::isSteppedInto);
}

/// Stairs take whoever steps in; pits and teleports take whoever arrives in any way but through a teleport.
void OptimisticReach::followFloor(MapId map, SectorId id)
{
    const Sector& floor = mapOf(map).sector(id);
    const SectorState known = sector(map, id);
    const SectorId target = floor.target.sector;
    const bool leadsOn = mapOf(map).has(target);
    const bool mayChange = known.mayTeleport || known.mayBeOrdinary;

    if (known.isSteppedInto) {
        const bool isStairs = floor.type == SectorType::Stairs && leadsOn;
        if (isStairs)
            reach(map, target, &SectorState::isArrivedIn);
        if (!isStairs || mayChange)
            reach(map, id, &SectorState::isArrivedIn);
    }

    if ((floor.type == SectorType::Pit || known.mayBePit) && (known.isArrivedIn || known.isStoodIn))
        reach(map, target, &SectorState::isArrivedIn);
    if (!known.isArrivedIn)
        return;

    if (floor.isTeleport() || known.mayTeleport)
        reach(map, target, &SectorState::isStoodIn);

    const bool needsFlight = (floor.type == SectorType::Pit && !m_premises.crossesPits) ||
                             (floor.type == SectorType::Lava && !m_premises.crossesLava);
    const bool isNoPlaceToStay = (floor.isTeleport() && leadsOn) || floor.isDeadlyTeleport() ||
                                 floor.type == SectorType::DeadlyPillar || needsFlight;
    if (!isNoPlaceToStay || mayChange)
        reach(map, id, &SectorState::isStoodIn);
}

void OptimisticReach::lookAround(MapId map, SectorId id)
{
    const auto listen = [&](SectorId where) {
        for (auto [each, end] = m_maps[size_t(map.value)].speakers.equal_range(where); each != end; ++each)
            talk(map, each->second);
        slayIn(map, where);
    };

    workPlate(map, id);
    listen(id);
    for (const Direction direction : allDirections) {
        const Place place{id, direction};

        trySide(map, place);
        const auto beyond = landingBeyond(mapOf(map), place);
        if (!beyond)
            continue;

        listen(*beyond);
        listen(*mapOf(map).exitOf(place));
        if (mapOf(map).side(place).takesItemsBeyond) {
            collect(map, *mapOf(map).exitOf(place));
            workPlate(map, *mapOf(map).exitOf(place));
        }
        for (const SectorId plate : m_premises.platesBeyond(map, place))
            workPlate(map, plate);
    }
}

/// Tries all that the party can do to a side that it stands in front of.
void OptimisticReach::trySide(MapId map, Place place)
{
    const Side& each = mapOf(map).side(place);
    const SideState state = side(map, place);

    const bool isOpen = mapOf(map).exitOf(place) && (!each.flags.testFlag(SideFlag::BlocksParty) || state.isOpened ||
                                                     m_premises.isTakenAsOpen(map, place));
    if (isOpen)
        reach(map, *mapOf(map).exitOf(place), &SectorState::isSteppedInto);
    openChest(map, place);

    const bool isBare =
        each.program.isEmpty() && each.action.target == Place() && !each.flags.testFlag(SideFlag::TouchFlips);
    if (isBare || !m_premises.matters(map, place))
        return;

    for (const Trigger event : {Trigger::Leaving, Trigger::Bumped, Trigger::Struck, Trigger::NicheChanged})
        raise(map, place, event);
    if (isOpen)
        raise(map, place, Trigger::Passed);

    if (each.flags.testFlag(SideFlag::ActsOnPassing)) {
        if (isOpen)
            send(map, each.action);
    } else if (each.secondary == PictureId() || each.showsSecondary() || state.isOrnamentShown) {
        send(map, each.action);
        raise(map, place, Trigger::Touched);
        if (each.flags.testFlag(SideFlag::TouchFlips)) {
            raise(map, place, Trigger::AnyFrame);
            apply(map, place, {ActionCode::Toggle});
        }
    }
}

/// What is collected is taken off the lists, so that its worth counts once.
void OptimisticReach::collect(MapId map, SectorId id)
{
    MapState& state = m_maps[size_t(map.value)];
    while (const auto item = state.items.extract(id))
        find(item.mapped());
    while (const auto purse = state.purses.extract(id))
        earn(purse.mapped());
}

void OptimisticReach::slayIn(MapId map, SectorId id)
{
    while (const auto script = m_maps[size_t(map.value)].deathScripts.extract(id))
        talk(map, script.mapped());
}

bool OptimisticReach::mayOpen(MapId map, Place chest) const
{
    return m_maySwap || sector(map, chest.sector).sides[size_t(chest.direction)].hasSwung ||
           isUnlockedChest(mapOf(map), chest) || m_premises.isTakenAsOpen(map, chest);
}

void OptimisticReach::openChest(MapId map, Place place)
{
    auto& inChests = m_maps[size_t(map.value)].inChests;
    while (inChests.contains(place) && mayOpen(map, place))
        find(inChests.extract(place).mapped());
}

void OptimisticReach::workPlate(MapId map, SectorId id)
{
    if (const Sector& floor = mapOf(map).sector(id); floor.isPlate())
        send(map, floor.plateAction());
}

void OptimisticReach::workAllPlates(MapId map)
{
    if (!std::exchange(m_maps[size_t(map.value)].areAllPlatesWorked, true))
        mapOf(map).forEachSector([&](SectorId id, const Sector& /*floor*/) { workPlate(map, id); });
}

void OptimisticReach::send(MapId map, const Action& action)
{
    if (action.code == ActionCode::ShowText || !mapOf(map).receives(action.target))
        return;

    // All unknown codes do the same, which is nothing.
    constexpr int unknown = int(ActionCode::LatchingGate) + 1;
    const bool isOurs = action.code >= ActionCode::OpenPit && worksFloor(action.code);
    const int code =
        isOurs ? unknown + 1 + int(action.code) - int(ActionCode::OpenPit) : std::min(int(action.code), unknown);
    const quint64 bit = quint64(1) << (2 * code + int(action.mask.testFlag(SideFlag::BlocksParty)));
    if (quint64& received = side(map, action.target).received; (std::exchange(received, received | bit) & bit) == 0)
        later([=, this] { receive(map, action); });
}

void OptimisticReach::receive(MapId map, const Action& action)
{
    const Place place = action.target;
    if (worksPit(action.code)) {
        SectorState& known = sector(map, place.sector);
        known.mayBeOrdinary = known.mayBeOrdinary || action.code != ActionCode::OpenPit;
        known.mayBePit = known.mayBePit || action.code != ActionCode::ClosePit;
        // What falls may be found below, and whoever falls may die.
        collect(map, place.sector);
        slayIn(map, place.sector);
        followFloor(map, place.sector);
        return;
    }
    if (worksFloor(action.code)) {
        SectorState& known = sector(map, place.sector);
        known.mayTeleport = known.mayTeleport || action.code != ActionCode::CloseTeleport;
        known.mayBeOrdinary = known.mayBeOrdinary || action.code != ActionCode::OpenTeleport;
        followFloor(map, place.sector);
        for (const Direction direction : allDirections)
            apply(map, {place.sector, direction}, {ActionCode::ShowSecondary});
        return;
    }

    const Side& each = mapOf(map).side(place);
    apply(map, place, action);
    raise(map, place, Trigger::ActionReceived);
    raise(map, place, Trigger::ActionTookEffect);

    if (each.flags.testFlag(SideFlag::Relays))
        send(map, {action.code, each.action.target, action.mask});
    if (each.flags.testFlag(SideFlag::SendsOnReceiving))
        send(map, each.action);
    if (const auto facing = mapOf(map).facing(place); facing && each.flags.testFlag(SideFlag::Mirrors))
        apply(map, *facing, action);
}

void OptimisticReach::apply(MapId map, Place place, const Action& action)
{
    using enum ActionCode;
    const Side& each = mapOf(map).side(place);
    const bool flips = action.mask.testFlag(SideFlag::BlocksParty);

    SideState& state = side(map, place);
    const auto before = std::tuple(state.isOpened, state.isOrnamentShown, state.hasSwung);

    if (isLogicGate(action.code)) {
        const Sector& gate = mapOf(map).sector(place.sector);
        send(map, {gate.actionCode, gate.target, action.code == OldLogicGate ? blocksAll : action.mask});
    } else if (action.code == Open || action.code == Toggle || action.code == Close) {
        const bool isForward = each.flags.testAnyFlags(SideFlag::PrimaryForward | SideFlag::SecondaryForward);
        state.hasSwung = state.hasSwung || isForward || action.code != Close;
        state.awaitsSwing = state.awaitsSwing || flips;

        const bool hasFrames = each.primaryAnimation.last > 0 || each.secondaryAnimation.last > 0;
        state.isOpened = state.isOpened || (hasFrames && state.hasSwung && state.awaitsSwing);
    } else if (action.code != AnimatePrimary && action.code != AnimateSecondary && action.code <= HideBoth) {
        state.isOpened = state.isOpened || flips;
    }

    state.isOrnamentShown = state.isOrnamentShown || action.code == ShowSecondary || action.code == ToggleSecondary;
    raise(map, place, Trigger::AnyFrame);
    if (before != std::tuple(state.isOpened, state.isOrnamentShown, state.hasSwung) &&
        sector(map, place.sector).isStoodIn)
        later([=, this] { trySide(map, place); });
}

} // namespace kostka::dungeon::analysis
