#include "libgame/dungeon/play/monsters/Flood.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/solver/Relevance.h"

namespace kostka::dungeon::solver {
namespace {

/// A door's own frames, with some to spare.
constexpr int ticksOfMovingDoor = 16;

/// Whether a touch opens it whenever it is shut.
bool opensItself(const Side& side, Place place)
{
    using enum SideFlag;
    const bool isShut = side.flags.testFlag(BlocksParty);
    const bool isAtRest = side.primaryAnimation.frame == (isShut ? 0 : side.primaryAnimation.last) &&
                          isShut != side.flags.testFlag(PrimaryForward) && !side.flags.testFlag(PrimaryBounces);

    const ActionCode code = side.action.code;
    const bool swings = (code == ActionCode::Toggle || code == ActionCode::Open) && side.isDoor() && isAtRest;
    const bool vanishes = code == ActionCode::TogglePrimary;

    return (swings || vanishes) && side.action.target == place && side.action.mask.testFlag(BlocksParty) &&
           side.flags.testFlag(Mirrors) && !side.flags.testAnyFlags(Relays | SendsOnReceiving | ActsOnPassing) &&
           (side.secondary == PictureId() || side.showsSecondary()) && !side.flipsAtTouch();
}

} // namespace

void Relevance::addRole(MapId map, Place place, SideRoles roles)
{
    m_maps[size_t(map.value)].roles[size_t(place.sector.value)][size_t(place.direction)] |= roles;
}

void Relevance::castRoles(MapId id)
{
    const Map& map = adventure().map(id);
    MapRelevance& here = m_maps[size_t(id.value)];

    for (const Place place : m_wiredSides[size_t(id.value)]) {
        const Side& side = map.side(place);
        if (counts(id, side.action)) {
            addRole(id, place, side.flags.testFlag(SideFlag::ActsOnPassing) ? SideRole::Stepped : SideRole::Touched);
            noteSending(id, {id, place.sector, place.direction}, side.action);
        }
        castRolesOfProgram(id, place);
    }

    for (const auto& [dialogueId, slice] : m_dialogues) {
        for (const auto& send :
             only<effect::SendsAction>(effectsOf(*m_game.scripts().find(ScriptKind::Dialogue, dialogueId)))) {
            if (send.map.value_or(id) == id)
                noteSending(id, {id}, send.action);
        }
    }

    findSpecialFloors(id);
    // Opening a door takes a turn and some time, which a hook may count.
    if (!m_needs.lastAction && m_needs.events.empty())
        findPlainDoors(id);
    findMonsters(id);

    const auto list = [&](Place place) {
        if (here.has(place, SideRole::Live))
            here.liveSides.push_back(place);
        if (here.has(place, SideRole::Changing))
            here.changingSides.push_back(place);
    };
    std::ranges::for_each(map.receiversInSectorZero(), list);

    map.forEachSector([&](SectorId sectorId, const Sector& sector) {
        for (const Direction direction : allDirections) {
            const Place place{sectorId, direction};
            list(place);

            // A touch that reverses a door changes what the next action does to it.
            if (here.has(place, SideRole::Changing) && map.side(place).flags.testFlag(SideFlag::TouchFlips) &&
                map.exitOf(place) && (map.side(place).isDoor() || map.side(place).isSwitch()))
                addRole(id, place, SideRole::Touched);
            if (sector.sides[size_t(direction)].takesItemsBeyond && map.exitOf(place))
                addRole(id, place, SideRole::ReachedThrough);
            if (!here.plates.empty() && !platesInLine(id, place, FlyingThing::rangeOfThrow).empty())
                addRole(id, place, SideRole::ThrownThrough);
        }
    });
}

void Relevance::castRolesOfProgram(MapId map, Place place)
{
    if (!of(map).has(place, SideRole::Live))
        return;

    const Program& program = adventure().map(map).side(place).program;
    for (LineId id; id.value < program.size(); ++id.value) {
        const Line& line = program[id.value];
        const GameEffects effects = effectsOf(line);
        if (hasAny<effect::ReadsSide, effect::ReadsMonsters>(effects)) {
            addRole(map, place, SideRole::Changing);
            addRole(map, place, SideRole::Touched);
        }
        if (!counts(map, place, line))
            continue;

        SideRoles roles;
        roles.setFlag(SideRole::Stepped,
                      line.triggers.testAnyFlags(Trigger::Leaving | Trigger::Passed | Trigger::Bumped));
        roles.setFlag(SideRole::Touched, line.triggers.testFlag(Trigger::Touched));
        roles.setFlag(SideRole::Struck, line.triggers.testFlag(Trigger::Struck));
        roles.setFlag(SideRole::Filled, line.triggers.testFlag(Trigger::NicheChanged));
        roles.setFlag(SideRole::Animated, line.triggers.testAnyFlags(framesOfDoor));
        addRole(map, place, roles);
        if (roles.testFlag(SideRole::Animated)) {
            addRole(map, place, SideRole::Changing);
            addRole(map, place, SideRole::Touched);
        }

        if (line.once)
            m_maps[size_t(map.value)].onceLines.insert({place, id});
        for (const auto& send : only<effect::SendsAction>(effects))
            noteSending(map, {map, place.sector, place.direction, id}, send.action);
        for (const auto& send : only<effect::SendsMonsters>(effects))
            noteMonstersIn(map, send.from);
    }
}

void Relevance::noteSending(MapId id, const Sender& sender, const Action& action)
{
    const Map& map = adventure().map(id);
    MapRelevance& here = m_maps[size_t(id.value)];
    if (!counts(id, action))
        return;

    if (worksFloor(action.code)) {
        here.changingSectors.insert(action.target.sector);
        for (const Direction direction : allDirections)
            addRole(id, {action.target.sector, direction}, SideRole::Changing);
    }

    std::set<Place> relays;
    for (Place place = action.target; map.receives(place) && relays.insert(place).second;) {
        const Side& side = map.side(place);
        for (const auto each :
             {std::optional(place), side.flags.testFlag(SideFlag::Mirrors) ? map.facing(place) : std::nullopt}) {
            if (each) {
                addRole(id, *each, SideRole::Changing);
                here.senders[*each].insert(sender);
            }
        }
        if (side.flags.testFlag(SideFlag::Relays))
            place = side.action.target;
    }
}

/// After a swap this sector has the other one's sides, so all four are treated as relevant.
void Relevance::noteSwap(MapId map, SectorId id)
{
    if (!adventure().map(map).has(id))
        return;

    m_maps[size_t(map.value)].swappedSectors.insert(id);
    m_maps[size_t(map.value)].changingSectors.insert(id);
    for (const Direction direction : allDirections)
        addRole(map, {id, direction}, {SideRole::Live, SideRole::Changing, SideRole::Stepped, SideRole::Touched});
}

void Relevance::noteMonstersIn(MapId map, SectorId id)
{
    for (const Monster& monster : m_game.world().mapStates[map.value].monsters) {
        if (monster.place.sector == id)
            m_maps[size_t(map.value)].monsters.insert(monster.id);
    }
}

void Relevance::findSpecialFloors(MapId id)
{
    MapRelevance& here = m_maps[size_t(id.value)];

    std::vector<SectorId> afloat;
    bool hasBoat = false;
    adventure().map(id).forEachSector([&](SectorId sectorId, const Sector& sector) {
        if (sector.actionCode != ActionCode::None)
            noteSending(id, {id, sectorId}, actionOf(sector));
        if (sector.type == SectorType::Boat || sector.type == SectorType::Water)
            afloat.push_back(sectorId);
        hasBoat = hasBoat || sector.type == SectorType::Boat;
    });

    here.changingSectors.insert(here.plates.begin(), here.plates.end());
    if (hasBoat)
        here.changingSectors.insert(afloat.begin(), afloat.end());
}

void Relevance::findPlainDoors(MapId id)
{
    const Map& map = adventure().map(id);
    MapRelevance& here = m_maps[size_t(id.value)];

    // In a race against a timer it matters whether a door was opened beforehand.
    std::map<SectorId, int> timers;
    for (const Place place : m_wiredSides[size_t(id.value)]) {
        if (here.has(place, SideRole::Animated))
            timers[place.sector] = std::max(timers[place.sector], ticksOfMovingDoor);
        for (const auto& send : only<effect::SendsAction>(effectsOf(map.side(place).program))) {
            if (send.delay <= 0 || !counts(id, send.action))
                continue;
            for (const SectorId end : {place.sector, send.action.target.sector})
                timers[end] = std::max(timers[end], send.delay + ticksOfMovingDoor);
        }
    }

    std::vector<bool> isNearTimer(size_t(map.sectors.size()));
    for (const auto& [sector, ticks] : timers) {
        const auto anyExit = [&](Place side) { return map.exitOf(side).value_or(nowhere); };
        const auto never = [](SectorId /*sector*/) { return false; };
        for (const monsters::Reached& reached :
             monsters::floodUntil(monsters::ExitTable::of(map), sector, ticks, anyExit, never))
            isNearTimer[size_t(reached.sector.value)] = true;
    }

    const auto isPlain = [&](Place place, Place back) {
        const Side& side = map.side(place);
        const auto isOwn = [&](const Sender& sender) {
            return !sender.line && sender.side &&
                   (Place{sender.sector, *sender.side} == place || Place{sender.sector, *sender.side} == back);
        };
        return opensItself(side, place) && map.facing(place) == back && !isNearTimer[size_t(place.sector.value)] &&
               !here.swappedSectors.contains(place.sector) && std::ranges::all_of(here.senders[place], isOwn) &&
               side.flags.testFlag(SideFlag::BlocksParty) == map.side(back).flags.testFlag(SideFlag::BlocksParty) &&
               std::ranges::none_of(side.program, [&](const Line& line) { return counts(id, place, line); });
    };

    for (const Place place : m_wiredSides[size_t(id.value)]) {
        if (const auto back = map.facing(place); back && isPlain(place, *back) && isPlain(*back, place))
            here.roles[size_t(place.sector.value)][size_t(place.direction)] = SideRole::PlainDoor;
    }
}

void Relevance::findMonsters(MapId id)
{
    const World& world = m_game.world();
    MapRelevance& here = m_maps[size_t(id.value)];

    for (const Monster& monster : world.mapStates[id.value].monsters) {
        const MonsterKind& kind = *adventure().monsterKind(adventure().map(id), monster.kind);
        const bool hasLoot =
            (m_needs.money && monster.money > 0) ||
            std::ranges::any_of(monster.carried, [&](ItemId item) { return counts(adventure(), item); });

        const DialogueSlice* onDeath = dialogue(ScriptId(kind.deathScript));
        if (m_needs.monsters || hasLoot || (onDeath && !onDeath->isSmallTalk()) ||
            here.plates.contains(monster.place.sector) ||
            adventure().script(ScriptKind::Dialogue, ScriptId(kind.dialogue)))
            here.monsters.insert(monster.id);
    }
}

} // namespace kostka::dungeon::solver
