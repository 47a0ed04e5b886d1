#include "libgame/dungeon/solver/Relevance.h"

#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/script/CommandEffects.h"

namespace kostka::dungeon::solver {

Relevance::Relevance(const Playthrough& game, WeightSources weightSources, const std::stop_token& stop)
    : m_game(game)
    , m_maps(size_t(adventure().maps.size()))
    , m_wiredSides(m_maps.size())
    , m_weightSources(weightSources)
{
    const auto forEachMap = [&](const auto& work) {
        for (MapId map; size_t(map.value) < m_maps.size(); ++map.value)
            work(map);
    };

    forEachMap([&](MapId map) { listWiredSides(map); });
    for (bool hasGrown = true; std::exchange(hasGrown, false) && !stop.stop_requested();) {
        const RelevantState before = m_needs;
        forEachMap([&](MapId map) {
            hasGrown = judgeSides(map) || hasGrown;

            const size_t plates = of(map).plates.size();
            judgePlates(map);
            judgeHooks(map);
            hasGrown = hasGrown || of(map).plates.size() != plates;
        });
        judgeDialogues();
        judgeWeights();
        judgeShops();
        hasGrown = hasGrown || m_needs != before;
    }

    judgeMagic();
    forEachMap([&](MapId map) { castRoles(map); });
}

const DialogueSlice* Relevance::dialogue(ScriptId id) const
{
    const auto found = m_dialogues.find(id);
    return found == m_dialogues.end() ? nullptr : &found->second;
}

bool Relevance::counts(MapId id, const Action& action) const
{
    const Map& map = adventure().map(id);
    if (action.code == ActionCode::ShowText || !map.receives(action.target))
        return false;
    if (m_needs.lastAction || worksFloor(action.code) || isLogicGate(action.code))
        return true;

    const auto changesSomething = [&](Place place) {
        const Sector& sector = map.sector(place.sector);
        const bool mayFeedGate = sector.actionCode != ActionCode::None && !sector.isPlate();
        return (map.exitOf(place) && action.mask.testAnyFlags(blocksAll)) || of(id).has(place, SideRole::Live) ||
               mayFeedGate || isChestThatCounts(id, place);
    };
    const SideFlags flags = map.side(action.target).flags;
    const auto facing = map.facing(action.target);
    return changesSomething(action.target) || flags.testFlag(SideFlag::Relays) ||
           (facing && flags.testFlag(SideFlag::Mirrors) && changesSomething(*facing));
}

bool Relevance::counts(MapId map, Place owner, const Line& line) const
{
    const Location where{map, owner.sector, owner.direction};
    const bool hasEffect =
        std::ranges::any_of(effectsOf(line), [&](const GameEffect& each) { return counts(each, where); });

    // A once-only line that stops or jumps also counts, because the program runs differently after it is spent.
    return hasEffect || (line.once && of(map).has(owner, SideRole::Live) && (line.stops || jumpOf(line)));
}

bool Relevance::counts(const GameEffect& what, const Location& where) const
{
    using namespace effect;
    const MapId map = where.map;
    const bool isDialogue = !where.side;
    const Place owner{where.sector, where.side.value_or(Direction::North)};
    const bool isOnPlate = !isDialogue && of(map).plates.contains(owner.sector);

    const auto isLive = [&](Place place) {
        return adventure().map(map).receives(place) && of(map).has(place, SideRole::Live);
    };
    const auto isCodeInUse = [&](int lock) {
        const auto first = m_needs.codes.lower_bound({lock, {}});
        return first != m_needs.codes.end() && first->first == lock;
    };
    const auto countsHero = [&](const HeroKind& hero) {
        return m_needs.party ||
               std::ranges::any_of(hero.equipment, [&](ItemId item) { return counts(adventure(), item); }) ||
               std::ranges::any_of(hero.spells, [&](ScriptId spell) { return m_needs.spells.contains(spell); });
    };
    const auto mayHitPlate = [&] {
        const Place from{owner.sector, opposite(owner.direction)};
        return !of(map).plates.empty() && !platesInLine(map, from, FlyingThing::rangeOfTrap).empty();
    };

    return std::visit(
        Overloaded{
            [&](const SendsAction& send) { return isDialogue || counts(map, send.action); },
            [&](const CancelsAction& cancel) {
                return isDialogue || counts(map, {ActionCode::None, cancel.target, blocksAll});
            },
            [&](const RunsProgram& run) { return isDialogue || isLive(run.side); },
            [&](const OneOf<RaisesEvents, NeedsKey> auto& /*own*/) {
                return isLive(owner) || of(map).has(owner, SideRole::Borrowed);
            },
            [&](const NeedsCode& lock) { return isLive(owner) || isCodeInUse(lock.lock); },
            [&](const GivesItem& give) { return isOnPlate || counts(adventure(), give.item); },
            [&](const GivesNewItems& give) {
                return isOnPlate || m_needs.weights || std::ranges::any_of(give.kinds, [&](const ItemKind& kind) {
                           return isWanted(kind) || (trades() && kind.price > 0);
                       });
            },
            [&](const GivesMoney& /*give*/) { return isOnPlate || m_needs.money; },
            [&](const FiresItem& fire) { return counts(adventure(), fire.item) || mayHitPlate(); },
            [&](const TakesItem& take) { return counts(adventure(), take.item); },
            [&](const TakesMoney& /*take*/) { return m_needs.money; },
            [&](const WritesFlag& write) { return m_needs.flags.test(size_t(write.flag)); },
            [&](const WritesVariable& write) { return m_needs.variables.contains(write.name); },
            [&](const WritesMark& write) { return m_needs.marks.contains({write.script, write.mark}); },
            [&](const TeachesSpell& teach) { return m_needs.spells.contains(teach.spell); },
            [&](const StartsDialogue& start) { return dialogue(start.dialogue) != nullptr; },
            [](const OneOf<MovesParty, LeavesMap, SwapsSectors, SendsMonsters, TakesHeldItem, StartsFight, HarmsParty,
                           EndsGame, LosesGame> auto& /*always*/) { return true; },
            [&](const HooksProgram& hook) { return m_needs.events.contains(hook.event); },
            [&](const OpensShop& /*open*/) { return m_needs.money; },
            [&](const AddsHero& recruit) { return countsHero(adventure().companions[recruit.companion]); },
            [](const Reading auto& /*reading*/) { return false; },
            [](const Cosmetic auto& /*cosmetic*/) { return false; },
        },
        what);
}

std::vector<SectorId> Relevance::platesInLine(MapId id, Place from, int range) const
{
    const Map& map = adventure().map(id);

    std::vector<SectorId> plates;
    for (int flown = 0; flown < range && map.exitOf(from); ++flown) {
        const Side& side = map.side(from);
        if (side.flags.testFlag(SideFlag::BlocksThings) && side.primaryAnimation.last == 0 &&
            !of(id).has(from, SideRole::Changing))
            break;
        from.sector = *map.exitOf(from);

        SectorId landing = from.sector;
        for (int fallen = 0;
             fallen < FlyingThing::rangeOfTrap && map.has(landing) && map.sector(landing).hasFifthExit(); ++fallen)
            landing = map.sector(landing).target.sector;
        if (of(id).plates.contains(landing))
            plates.push_back(landing);
    }
    return plates;
}

void Relevance::listWiredSides(MapId id)
{
    const Map& map = adventure().map(id);

    m_maps[size_t(id.value)].roles.resize(size_t(map.sectors.size()));
    const auto list = [&](Place place, const Side& side) {
        if (!side.program.isEmpty() || side.action.target != Place())
            m_wiredSides[size_t(id.value)].push_back(place);

        const GameEffects effects = effectsOf(side.program);
        for (const auto& swap : only<effect::SwapsSectors>(effects)) {
            noteSwap(id, swap.first);
            noteSwap(id, swap.second);
        }
        for (const auto& fire : only<effect::FiresItem>(effects)) {
            if (m_weightSources == WeightSources::AtHand)
                m_leftLying.insert(fire.item);
        }
        for (const auto& run : only<effect::RunsProgram>(effects)) {
            if (map.receives(run.side))
                addRole(id, run.side, SideRole::Borrowed);
        }
    };
    for (const Place place : map.receiversInSectorZero())
        list(place, map.side(place));
    map.forEachSector([&](SectorId sectorId, const Sector& sector) {
        for (const Direction direction : allDirections)
            list({sectorId, direction}, sector.sides[size_t(direction)]);
    });
}

/// Returns whether a further side has become SideRole::Live.
bool Relevance::judgeSides(MapId map)
{
    // Passes alternate in direction, because a chain of wires may run up or down the sector numbers.
    std::vector<Place>& wired = m_wiredSides[size_t(map.value)];
    std::ranges::reverse(wired);

    bool hasGrown = false;
    for (const Place place : wired) {
        const Side& side = adventure().map(map).side(place);
        const auto lineCounts = [&](const Line& line) { return counts(map, place, line); };

        if (!of(map).has(place, SideRole::Live) &&
            (counts(map, side.action) || std::ranges::any_of(side.program, lineCounts))) {
            addRole(map, place, SideRole::Live);
            hasGrown = true;
        }
        for (LineId id; of(map).has(place, SideRole::Live) && id.value < side.program.size(); ++id.value) {
            const Line& line = side.program[id.value];
            addNeeds(effectsOf(line), line.triggers, {map, place.sector, place.direction, id});
        }
    }
    return hasGrown;
}

void Relevance::judgePlates(MapId map)
{
    adventure().map(map).forEachSector([&](SectorId id, const Sector& sector) {
        if (sector.isPlate() && counts(map, sector.plateAction()))
            m_maps[size_t(map.value)].plates.insert(id);
    });
}

void Relevance::judgeHooks(MapId id)
{
    using enum GameEvent;
    const auto isAmong = [](GameEvent event, std::initializer_list<GameEvent> events) {
        return std::ranges::count(events, event) > 0;
    };
    const Map& map = adventure().map(id);
    for (const Place place : m_wiredSides[size_t(id.value)]) {
        const Program& program = map.side(place).program;
        for (LineId line; line.value < program.size(); ++line.value) {
            for (const auto& hook : only<effect::HooksProgram>(effectsOf(program[line.value]))) {
                const bool runsWhatCounts = map.receives(hook.side) && of(id).has(hook.side, SideRole::Live);
                if (runsWhatCounts || (hook.suppressesOutcome && isAmong(hook.event, {LeavingMap, Step, Turn})))
                    m_needs.events.insert(hook.event);
                if (runsWhatCounts && !isTimer(hook.event) &&
                    !isAmong(hook.event, {LeavingMap, Step, Turn, Round, BeforeSleep, AfterSleep}))
                    m_untriedHooks.insert({id, place.sector, place.direction, line});
            }
        }
    }
}

void Relevance::addNeeds(const GameEffects& effects, Triggers triggers, const Location& where)
{
    using namespace effect;
    const auto addLuck = [&] {
        m_needs.luck = true;
        m_placesOfLuck.insert(where);
    };
    const auto addLock = [&](const NeedsKey& lock) {
        if (lock.keyNumber != 0)
            m_needs.keyNumbers.insert(lock.keyNumber);

        const QList<ItemKind>& kinds = adventure().itemKinds;
        if (lock.canBePicked && lock.keyNumber != ItemKind::lockpickNumber &&
            std::ranges::count(kinds, ItemKind::lockpickNumber, &ItemKind::keyNumber) > 0) {
            m_needs.keyNumbers.insert(ItemKind::lockpickNumber);
            addLuck();
        }
    };

    const Overloaded add{
        addLock,
        [&](const NeedsCode& lock) { m_needs.codes.insert({lock.lock, lock.code}); },
        [&](const ReadsFlag& read) { m_needs.flags.set(size_t(read.flag)); },
        [&](const ReadsItem& read) { m_needs.items.insert(read.item); },
        [&](const ReadsMoney& /*read*/) { m_needs.money = m_needs.exactMoney = true; },
        [&](const ReadsVariable& read) { m_needs.variables.insert(read.name); },
        [&](const ReadsMark& read) { m_needs.marks.insert({read.script, read.mark}); },
        [&](const ReadsSpell& read) { m_needs.spells.insert(read.spell); },
        [&](const ReadsParty& /*read*/) { m_needs.party = true; },
        [&](const AddsHero& /*recruit*/) { m_needs.party = true; },
        [&](const ReadsMonsters& /*read*/) { m_needs.monsters = true; },
        [&](const ReadsLastAction& /*read*/) {
            m_needs.lastAction |= triggers.testAnyFlags(~(Trigger::ActionReceived | Trigger::ActionTookEffect));
        },
        [&](const RollsDice& /*roll*/) { addLuck(); },
        [&](const GivesMoney& give) {
            if (m_needs.money && give.isRandom)
                addLuck();
        },
        // The side's roles and the macro moves cover these.
        [](const ReadsSide& /*read*/) {},

        [](const ReadsHeldItem& /*read*/) {},
        []<class Other>(const Other& /*other*/) {
            static_assert(!Reading<Other>, "What is read must be a part of the state.");
        },
    };
    for (const GameEffect& each : effects)
        std::visit(add, each);
}

void Relevance::judgeDialogues()
{
    for (int index = 0; index < adventure().scripts.size(); ++index) {
        const Script& source = adventure().scripts[index];
        const script::Compiled* compiled = m_game.scripts().find(ScriptKind::Dialogue, source.id);
        if (source.kind != ScriptKind::Dialogue || !compiled)
            continue;

        m_dialogues.erase(source.id);
        const auto isEffect = [&](const script::Instruction& instruction) {
            return std::ranges::any_of(effectsOf(*compiled, instruction),
                                       [&](const GameEffect& each) { return counts(each, Location()); });
        };
        addNeeds(m_dialogues.try_emplace(source.id, *compiled, isEffect).first->second.decidingEffects(), {},
                 {.script = ScriptPlace{index, 1, 1}});
    }
}

void Relevance::judgeMagic()
{
    const auto lifts = [](const Stats& stats) { return hasCondition(stats, Condition::Levitating); };
    for (const ItemKind& kind : adventure().itemKinds) {
        if (lifts(kind.statChanges))
            m_meansOfFlight << kind.name;
    }
    for (const HeroKind& hero : adventure().heroes + adventure().companions) {
        if (lifts(hero.stats))
            m_meansOfFlight << hero.name;
    }

    for (const Script& source : adventure().scripts) {
        if (const script::Compiled* spell = m_game.scripts().find(ScriptKind::Spell, source.id)) {
            for (const auto& write : only<effect::WritesFlag>(effectsOf(*spell)))
                m_flagsOfSpells.set(size_t(write.flag));
        }
    }
}

} // namespace kostka::dungeon::solver
