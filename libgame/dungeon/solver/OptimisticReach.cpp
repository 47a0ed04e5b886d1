#include "libgame/dungeon/solver/OptimisticReach.h"

#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/solver/Fingerprint.h"
#include "libgame/dungeon/solver/Machines.h"

namespace kostka::dungeon::solver {

OptimisticReach::OptimisticReach(const World& world, const Relevance& relevance)
    : OptimisticReach(world, relevance, {})
{}

OptimisticReach::OptimisticReach(const World& world, const Relevance& relevance, const Favour& favour)
    : m_world(world)
    , m_relevance(relevance)
    , m_favour(favour)
    , m_maps(size_t(world.adventure.maps.size()))
    , m_mayFinish(world.finished)
{
    takeStock();
    visitMap(world.mapId());
    reach(world.mapId(), world.party.sector, &SectorState::isStoodIn);

    const script::State& state = world.scriptState;
    QList<int> answers;
    const script::Compiled* waiting = relevance.beginning().scripts().find(ScriptKind::Dialogue, state.dialogue);
    for (const int answer : state.offered)
        answers << waiting->answers[answer].address;

    do {
        for (const Run& run : std::exchange(m_hindered, {}))
            walkThrough(run);
        for (const auto& [map, dialogue] : std::set(m_dialogues))
            walkThrough(map, *relevance.beginning().scripts().find(ScriptKind::Dialogue, dialogue), {0});
        if (!answers.isEmpty())
            walkThrough(world.mapId(), *waiting, answers);

        while (!m_work.empty()) {
            const std::function<void()> work = std::move(m_work.back());
            m_work.pop_back();
            work();
        }
    } while (std::exchange(m_hasLearnt, false));
}

const OptimisticReach::SectorState& OptimisticReach::sector(MapId map, SectorId id) const
{
    static const SectorState untouched;
    const std::vector<SectorState>& sectors = m_maps[size_t(map.value)].sectors;
    return sectors.empty() ? untouched : sectors[size_t(id.value)];
}

void OptimisticReach::takeStock()
{
    for (const ItemId item : belongingsOf(m_world))
        gain(item);

    const auto magical = m_relevance.flagsOfSpells();
    for (size_t flag = 0; magical.any() && flag < magical.size(); ++flag) {
        if (magical[flag])
            allowFlag(int(flag), !m_world.gameFlags[flag]);
    }

    for (const auto& [lock, entered] : m_world.codeLocks) {
        for (const QChar letter : entered)
            learn(m_codeLetters, {lock, letter});
    }
}

void OptimisticReach::visitMap(MapId id)
{
    if (!m_maps[size_t(id.value)].sectors.empty())
        return;
    m_maps[size_t(id.value)].sectors.resize(size_t(mapOf(id).sectors.size()));
    takeStockOf(id);

    const MovingParts& machinery = id == m_world.mapId() ? m_world : m_world.mapStates[id.value].parked;
    for (const DelayedAction& waiting : machinery.delayed)
        send(id, waiting.action);
    for (const auto& [place, flags] : machinery.notedFlags)
        side(id, place).isOpened = !flags.testFlag(SideFlag::BlocksParty);
    for (const FlyingThing& thing : m_world.mapStates[id.value].flying) {
        gain(thing.item);
        workAllPlates(id);
    }

    for (const Place place : m_relevance.of(id).liveSides) {
        raise(id, place, Trigger::MapEntered);
        if (const Side& each = mapOf(id).side(place);
            m_relevance.of(id).has(place, SideRole::Clockwork) && isMoving(each))
            raise(id, place, Trigger::AnyFrame);
    }
}

void OptimisticReach::takeStockOf(MapId id)
{
    const Map& map = mapOf(id);
    MapState& state = m_maps[size_t(id.value)];

    // A plate that is not as its load would have it moves when the map is entered.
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
        for (const ItemId item : niche.items)
            state.items.insert({niche.side.sector, item});
    }

    for (const Monster& monster : m_world.mapStates[id.value].monsters) {
        const MonsterKind& kind = *m_world.adventure.monsterKind(map, monster.kind);
        const ScriptId dialogue(kind.dialogue);
        const bool mayComeOver = m_relevance.of(id).monsters.contains(monster.id) && !isHostile(kind, monster) &&
                                 (monsters::isRestless(m_world, kind, monster) || kind.dialogue <= 0);

        weigh(monster.place.sector);
        if (monster.goal != nowhere)
            workAllPlates(id);
        if (mayComeOver)
            talk(id, dialogue);
        else
            state.speakers.insert({monster.place.sector, dialogue});

        for (const ItemId item : monster.carried) {
            if (mayComeOver || kind.dialogue > 0)
                gain(item);
            else
                state.items.insert({monster.place.sector, item});
        }
    }
}

void OptimisticReach::reach(MapId map, SectorId id, bool SectorState::* how)
{
    if (!mapOf(map).has(id) || std::exchange(sector(map, id).*how, true))
        return;

    if (!std::exchange(sector(map, id).isEntered, true))
        collect(map, id);
    later([=, this] {
        followFloor(map, id);
        if (how == &SectorState::isStoodIn)
            lookAround(map, id);
    });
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

    if (floor.type == SectorType::Pit && (known.isArrivedIn || known.isStoodIn))
        reach(map, target, &SectorState::isArrivedIn);
    if (!known.isArrivedIn)
        return;

    if (floor.isTeleport() || known.mayTeleport)
        reach(map, target, &SectorState::isStoodIn);

    const bool needsFlight = floor.type == SectorType::Pit || floor.type == SectorType::Lava;
    const bool isNoPlaceToStay = (floor.isTeleport() && leadsOn) || floor.isDeadlyTeleport() ||
                                 floor.type == SectorType::DeadlyPillar || (needsFlight && !m_relevance.allowsFlight());
    if (!isNoPlaceToStay || mayChange)
        reach(map, id, &SectorState::isStoodIn);
}

void OptimisticReach::lookAround(MapId map, SectorId id)
{
    const auto listen = [&](SectorId where) {
        for (auto [each, end] = m_maps[size_t(map.value)].speakers.equal_range(where); each != end; ++each)
            talk(map, each->second);
    };

    workPlate(map, id);
    listen(id);
    for (const Direction direction : allDirections) {
        const Place place{id, direction};
        const SideRoles roles = m_relevance.of(map).of(place);

        trySide(map, place);
        const auto beyond = landingBeyond(mapOf(map), place);
        if (!beyond)
            continue;

        listen(*beyond);
        listen(*mapOf(map).exitOf(place));
        if (roles.testFlag(SideRole::ReachedThrough)) {
            collect(map, *mapOf(map).exitOf(place));
            workPlate(map, *mapOf(map).exitOf(place));
        }
        if (roles.testFlag(SideRole::ThrownThrough)) {
            for (const SectorId plate : m_relevance.platesInLine(map, place, FlyingThing::rangeOfThrow))
                workPlate(map, plate);
        }
    }
}

/// The party stands before it.
void OptimisticReach::trySide(MapId map, Place place)
{
    const Side& each = mapOf(map).side(place);
    const SideState state = side(map, place);
    const SideRoles roles = m_relevance.of(map).of(place);

    const bool isFavoured =
        m_favour.opensEverything || m_favour.openSide == Location{map, place.sector, place.direction};
    const bool isOpen = mapOf(map).exitOf(place) && (!each.flags.testFlag(SideFlag::BlocksParty) || state.isOpened ||
                                                     roles.testFlag(SideRole::PlainDoor) || isFavoured);
    if (isOpen)
        reach(map, *mapOf(map).exitOf(place), &SectorState::isSteppedInto);
    if (!roles.testFlag(SideRole::Live))
        return;

    for (const Trigger event : {Trigger::Leaving, Trigger::Bumped, Trigger::Struck, Trigger::NicheChanged})
        raise(map, place, event);
    if (isOpen)
        raise(map, place, Trigger::Passed);

    if (each.flags.testFlag(SideFlag::ActsOnPassing)) {
        if (isOpen)
            send(map, each.action);
    } else if (each.secondary == PictureId() || each.showsSecondary() || state.isWorked) {
        send(map, each.action);
        raise(map, place, Trigger::Touched);
        if (each.flags.testFlag(SideFlag::TouchFlips)) {
            raise(map, place, Trigger::AnyFrame);
            apply(map, place, {ActionCode::Toggle});
        }
    }
}

void OptimisticReach::collect(MapId map, SectorId id)
{
    for (auto [each, end] = m_maps[size_t(map.value)].items.equal_range(id); each != end; ++each)
        gain(each->second);
}

void OptimisticReach::workPlate(MapId map, SectorId id)
{
    if (m_relevance.of(map).plates.contains(id))
        send(map, mapOf(map).sector(id).plateAction());
}

void OptimisticReach::workAllPlates(MapId map)
{
    for (const SectorId id : m_relevance.of(map).plates)
        workPlate(map, id);
}

void OptimisticReach::send(MapId map, const Action& action)
{
    if (action.code == ActionCode::ShowText || !mapOf(map).receives(action.target))
        return;

    // All unknown codes do the same, which is nothing.
    const int code = std::min(int(action.code), int(ActionCode::LatchingGate) + 1);
    const quint64 bit = quint64(1) << (2 * code + int(action.mask.testFlag(SideFlag::BlocksParty)));
    if (quint64& received = side(map, action.target).received; (std::exchange(received, received | bit) & bit) == 0)
        later([=, this] { receive(map, action); });
}

void OptimisticReach::receive(MapId map, const Action& action)
{
    const Place place = action.target;
    if (worksTeleport(action.code)) {
        SectorState& known = sector(map, place.sector);
        (action.code == ActionCode::OpenTeleport ? known.mayTeleport : known.mayBeOrdinary) = true;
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
    const auto before = std::pair(state.isOpened, state.isWorked);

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

    state.isWorked = state.isWorked || action.code == ShowSecondary || action.code == ToggleSecondary;
    raise(map, place, Trigger::AnyFrame);
    if (before != std::pair(state.isOpened, state.isWorked) && sector(map, place.sector).isStoodIn)
        later([=, this] { trySide(map, place); });
}

} // namespace kostka::dungeon::solver
