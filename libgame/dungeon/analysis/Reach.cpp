#include "libgame/dungeon/analysis/Reach.h"

#include "libgame/core/Overloaded.h"

namespace kostka::dungeon::analysis {
namespace {

constexpr int teleportingSpecproc = 2;

constexpr Triggers raisedByAnimation = Trigger::AnyFrame | Trigger::OddFrame | Trigger::Opened | Trigger::Closed;
constexpr Triggers raisedByAction = Trigger::ActionReceived | Trigger::ActionTookEffect | raisedByAnimation;
constexpr Triggers raisedByParty = ~(Trigger::ActionReceived | Trigger::ActionTookEffect);

bool isGateCode(ActionCode code)
{
    return code == ActionCode::OldLogicGate || code == ActionCode::LogicGate || code == ActionCode::LatchingGate;
}

/// Whether an action with this code ever gets to flip the flags of that side.
bool appliesMask(ActionCode code, const Side& side)
{
    using enum ActionCode;
    if (code == Open || code == Toggle)
        return side.primaryAnimation.last > 0 || side.secondaryAnimation.last > 0;
    if (code == Close)
        return side.flags.testAnyFlags(SideFlag::PrimaryForward | SideFlag::SecondaryForward);
    return code != AnimatePrimary && code != AnimateSecondary && code <= HideBoth;
}

} // namespace

Reach::Reach(const AdventureLookup& lookup)
    : m_lookup(lookup)
    , m_visitedMaps(lookup.maps().size())
{
    for (const Map& map : lookup.adventure().maps)
        m_states.emplace_back(size_t(map.sectors.size()));
    if (!m_states.empty())
        visitMap(MapId(), nowhere);

    while (!m_tasks.empty()) {
        const Task task = m_tasks.back();
        m_tasks.pop_back();
        switch (task.event) {
        case Event::Enter: enter(task.map, task.place.sector); break;
        case Event::Stand: stand(task.map, task.place.sector); break;
        case Event::Receive: receive(task); break;
        case Event::Run: run(task.map, task.place, task.triggers); break;
        }
    }
}

bool Reach::isWorked(MapId map, SectorId id) const
{
    return std::ranges::any_of(m_states[size_t(map.value)][size_t(id.value)].sides,
                               [](const SideState& side) { return side.received != 0 || side.raised; });
}

void Reach::add(const Task& task)
{
    const bool isForSide = task.event == Event::Receive || task.event == Event::Run;
    if (m_lookup.sector(task.map, task.place.sector) != nullptr ||
        (isForSide && m_lookup.adventure().map(task.map).receives(task.place)))
        m_tasks.push_back(task);
}

void Reach::send(MapId map, const Action& action)
{
    if (action.code != ActionCode::ShowText)
        add({Event::Receive, map, action.target, action.code, action.mask.testFlag(SideFlag::BlocksParty)});
}

/// Whoever is put down on stairs or in a teleport stays there.
void Reach::land(MapId map, SectorId id)
{
    add({Event::Enter, map, {id}});
    if (const Sector* sector = m_lookup.sector(map, id); sector != nullptr && sector->type != SectorType::Pit)
        add({Event::Stand, map, {id}});
}

void Reach::visitMap(MapId map, SectorId arrival)
{
    const SectorId first = arrival == nowhere ? m_lookup.adventure().map(map).start.sector : arrival;
    add({Event::Enter, map, {first}});
    add({Event::Stand, map, {first}});

    if (m_visitedMaps[size_t(map.value)])
        return;
    m_visitedMaps[size_t(map.value)] = true;
    for (const SideProgram& owner : std::ranges::equal_range(m_lookup.programs(), map, {}, &SideProgram::map)) {
        if (std::ranges::any_of(*owner.program,
                                [](const Line& line) { return line.triggers.testFlag(Trigger::MapEntered); }))
            add({.event = Event::Run, .map = map, .place = owner.place, .triggers = Trigger::MapEntered});
    }
    for (const PlacedMonster& monster : m_lookup.adventure().map(map).monsters) {
        if (const MonsterKind* kind = m_lookup.monsterKind(map, monster.kind))
            talk(map, ScriptId(kind->dialogue));
    }
}

void Reach::enter(MapId map, SectorId id)
{
    if (std::exchange(state(map, id).entered, true))
        return;

    followFloor(map, id);
    const auto [first, end] = m_swaps.equal_range({map, id});
    for (auto swap = first; swap != end; ++swap)
        add({Event::Enter, map, {swap->second}});
}

void Reach::followFloor(MapId map, SectorId id)
{
    const Sector& sector = *m_lookup.sector(map, id);
    const SectorState& known = state(map, id);
    if (sector.hasFifthExit() || known.mayTeleport)
        land(map, sector.target.sector);

    const bool carriesOff = sector.type == SectorType::Pit || sector.isDeadlyTeleport() ||
                            (sector.hasFifthExit() && m_lookup.sector(map, sector.target.sector) != nullptr);
    if (!carriesOff || known.mayBeOrdinary)
        add({Event::Stand, map, {id}});
}

void Reach::stand(MapId map, SectorId id)
{
    if (std::exchange(state(map, id).stoodIn, true))
        return;

    const Sector& sector = *m_lookup.sector(map, id);
    if (sector.isPlate())
        send(map, sector.plateAction());

    for (const Direction direction : allDirections) {
        const Side& side = sector.sides[size_t(direction)];
        if (!side.flags.testFlag(SideFlag::ActsOnPassing))
            send(map, side.action);
        if (!side.program.isEmpty())
            run(map, {id, direction}, raisedByParty);
        if (!side.flags.testFlag(SideFlag::BlocksParty) || state(map, Place{id, direction}).opened)
            pass(map, {id, direction});
    }
}

void Reach::pass(MapId map, Place place)
{
    const Sector& sector = *m_lookup.sector(map, place.sector);
    add({Event::Enter, map, {sector.exits[size_t(place.direction)]}});
    if (const Side& side = sector.sides[size_t(place.direction)]; side.flags.testFlag(SideFlag::ActsOnPassing))
        send(map, side.action);
}

void Reach::receive(const Task& task)
{
    const MapId map = task.map;
    const Place place = task.place;

    // All unknown codes do the same, which is nothing.
    const int code = std::min(int(task.code), int(ActionCode::LatchingGate) + 1);
    const quint64 bit = quint64(1) << (2 * code + int(task.unblocks));
    quint64& received = state(map, place).received;
    if ((std::exchange(received, received | bit) & bit) != 0)
        return;

    if (task.code == ActionCode::OpenTeleport || task.code == ActionCode::CloseTeleport) {
        SectorState& known = state(map, place.sector);
        (task.code == ActionCode::OpenTeleport ? known.mayTeleport : known.mayBeOrdinary) = true;
        if (known.entered)
            followFloor(map, place.sector);
        return;
    }

    const Sector& sector = m_lookup.adventure().map(map).sector(place.sector);
    const Side& side = sector.sides[size_t(place.direction)];

    apply(task, place);
    if (side.flags.testFlag(SideFlag::Relays))
        add({Event::Receive, map, side.action.target, task.code, task.unblocks});
    if (side.flags.testFlag(SideFlag::SendsOnReceiving))
        send(map, side.action);
    if (side.flags.testFlag(SideFlag::Mirrors))
        apply(task, {sector.exits[size_t(place.direction)], opposite(place.direction)});
    run(map, place, raisedByAction);
}

void Reach::apply(const Task& task, Place place)
{
    const Map& map = m_lookup.adventure().map(task.map);
    if (!map.receives(place))
        return;

    const Sector* sector = &map.sector(place.sector);
    if (isGateCode(task.code)) {
        const bool unblocks = task.unblocks || task.code == ActionCode::OldLogicGate;
        send(task.map, {sector->actionCode, sector->target, unblocks ? blocksAll : SideFlags()});
    } else if (task.unblocks && appliesMask(task.code, sector->sides[size_t(place.direction)])) {
        state(task.map, place).opened = true;
        if (state(task.map, place.sector).stoodIn)
            pass(task.map, place);
    }

    // A mirrored door moves too, and its program hears of that.
    run(task.map, place, raisedByAnimation);
}

void Reach::run(MapId map, Place place, Triggers event)
{
    Triggers& raised = state(map, place).raised;
    const Triggers fresh = event & ~std::exchange(raised, raised | event);
    if (!fresh)
        return;

    for (const Line& line : m_lookup.adventure().map(map).side(place).program) {
        if (line.triggers & fresh)
            play(map, line, line.triggers & fresh);
    }
}

void Reach::play(MapId map, const Line& line, Triggers event)
{
    const auto runLater = [&](Place side, Triggers triggers) {
        add({.event = Event::Run, .map = map, .place = side, .triggers = triggers});
    };

    std::visit(Overloaded{
                   [&](const op::SendAction& sending) { send(map, sending.action); },
                   [&](const op::StartDialogue& start) { talk(map, ScriptId(start.paragraph)); },
                   [&](const op::TeleportParty& teleport) { land(map, teleport.target.sector); },
                   [&](const op::ShareProgram& share) { runLater(share.side, event); },
                   [&](const op::HookEvent& hook) { runLater(hook.side, Trigger::ActionReceived); },
                   [&](const op::SwapSectors& swap) {
                       link(map, swap.first, swap.second);
                       link(map, swap.second, swap.first);
                   },
                   [&](const op::RunSpecproc& specproc) {
                       if (specproc.number == teleportingSpecproc)
                           land(map, SectorId(specproc.argument));
                   },
                   [&](const op::GoToMap& go) {
                       if (const auto other = m_lookup.mapCalled(go.file))
                           visitMap(*other, SectorId(go.sector));
                   },
                   [](const auto& /*other*/) {},
               },
               line.multiaction);
}

void Reach::talk(MapId map, ScriptId dialogue)
{
    const script::Compiled* compiled = m_lookup.scripts().find(ScriptKind::Dialogue, dialogue);
    if (compiled == nullptr || !m_dialogues.insert({map, dialogue}).second)
        return;
    for (const Action& action : compiled->actions)
        send(map, action);
}

/// Whoever enters one of two swapped sectors may find the other there.
void Reach::link(MapId map, SectorId from, SectorId to)
{
    if (m_lookup.sector(map, from) == nullptr)
        return;
    if (state(map, from).entered)
        add({Event::Enter, map, {to}});
    else
        m_swaps.insert({{map, from}, to});
}

} // namespace kostka::dungeon::analysis
