#include "libgame/dungeon/solver/Relevance.h"

#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon::solver {

Relevance::Relevance(const Playthrough& game, const std::stop_token& stop)
    : m_game(game)
    , m_maps(size_t(adventure().maps.size()))
    , m_wiredSides(m_maps.size())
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
            hasGrown = hasGrown || of(map).plates.size() != plates;
        });
        judgeDialogues();
        judgeWeights();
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
    if (m_needs.lastAction || worksTeleport(action.code) || isLogicGate(action.code))
        return true;

    const auto changesSomething = [&](Place place) {
        const Sector& sector = map.sector(place.sector);
        const bool mayFeedGate = sector.actionCode != ActionCode::None && !sector.isPlate();
        return (map.exitOf(place) && action.mask.testAnyFlags(blocksAll)) || of(id).has(place, SideRole::Live) ||
               mayFeedGate;
    };
    const SideFlags flags = map.side(action.target).flags;
    const auto facing = map.facing(action.target);
    return changesSomething(action.target) || flags.testFlag(SideFlag::Relays) ||
           (facing && flags.testFlag(SideFlag::Mirrors) && changesSomething(*facing));
}

bool Relevance::counts(MapId map, Place owner, const Line& line) const
{
    const auto isLive = [&](Place place) {
        return adventure().map(map).receives(place) && of(map).has(place, SideRole::Live);
    };
    const bool hasPlates = !of(map).plates.empty();
    const auto isCodeInUse = [&](const op::CodeLock& lock) {
        const auto first = m_needs.codes.lower_bound({lock.lock, {}});
        return first != m_needs.codes.end() && first->first == lock.lock;
    };

    const bool hasEffect = std::visit(
        Overloaded{
            [&](const op::SendAction& send) { return counts(map, send.action); },
            [&](const op::CancelAction& cancel) { return counts(map, {ActionCode::None, cancel.target, blocksAll}); },
            [&](const op::ChangeFlag& change) { return m_needs.flags.test(size_t(change.flag)); },
            [&](const op::ShareProgram& share) { return isLive(share.side); },
            [&](const op::StartDialogue& start) { return dialogue(ScriptId(start.paragraph)) != nullptr; },
            [&](const op::CodeLock& lock) { return isLive(owner) || isCodeInUse(lock); },
            [&](const op::KeyLock& /*lock*/) { return isLive(owner); },
            [&](const op::DropMoney& /*drop*/) { return m_needs.money || of(map).plates.contains(owner.sector); },
            [&](const op::CreateItem& create) {
                return counts(adventure(), create.item) || of(map).plates.contains(owner.sector);
            },
            [&](const op::CreateUniqueItem& create) {
                return m_needs.weights || of(map).plates.contains(owner.sector) ||
                       std::ranges::any_of(create.item, [&](const ItemKind& kind) { return isWanted(kind); });
            },
            [&](const op::FireProjectile& fire) {
                const Place from{owner.sector, opposite(owner.direction)};
                return counts(adventure(), fire.item) ||
                       (hasPlates && !platesInLine(map, from, FlyingThing::rangeOfTrap).empty());
            },
            [&](const op::RunSpecproc& run) {
                return isLive(owner) || SideSpecproc(run.number) == SideSpecproc::TeleportEveryone ||
                       SideSpecproc(run.number) == SideSpecproc::Snare;
            },
            []<class Other>(const Other& /*other*/) {
                return std::is_same_v<Other, op::GoToMap> || std::is_same_v<Other, op::TeleportParty> ||
                       std::is_same_v<Other, op::EndGame> || std::is_same_v<Other, op::SwapSectors> ||
                       std::is_same_v<Other, op::Wound> || std::is_same_v<Other, op::SendMonster> ||
                       std::is_same_v<Other, op::DestroyHeldItem>;
            },
        },
        line.multiaction);

    // Once it is spent, the program takes another course.
    return hasEffect || (line.once && isLive(owner) && (line.stops || jumpOf(line)));
}

bool Relevance::isWanted(const Adventure& adventure, ItemId item) const
{
    const ItemKind* kind = adventure.itemKind(item);
    return kind && (m_needs.items.contains(item) || isWanted(*kind));
}

bool Relevance::isWanted(const ItemKind& kind) const
{
    return m_needs.keyNumbers.contains(kind.keyNumber) || (m_needs.money && kind.itemClass == ItemClass::Money);
}

bool Relevance::counts(const Adventure& adventure, ItemId item) const
{
    const ItemKind* kind = adventure.itemKind(item);
    return isWanted(adventure, item) ||
           (m_needs.weights && kind && kind->itemClass != ItemClass::Money && kind->itemClass != ItemClass::Dust);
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

        for (const Line& line : side.program) {
            if (const auto* swap = std::get_if<op::SwapSectors>(&line.multiaction)) {
                noteSwap(id, swap->first);
                noteSwap(id, swap->second);
            }
        }
    };
    for (const Place place : map.receiversInSectorZero())
        list(place, map.side(place));
    map.forEachSector([&](SectorId sectorId, const Sector& sector) {
        for (const Direction direction : allDirections)
            list({sectorId, direction}, sector.sides[size_t(direction)]);
    });
}

/// Returns whether a side has come alive.
bool Relevance::judgeSides(MapId map)
{
    // Chains of wires run both ways through the numbers, so the sweeps take turns.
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
        if (of(map).has(place, SideRole::Live))
            std::ranges::for_each(side.program, [&](const Line& line) { addNeedsOf(line); });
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

void Relevance::addNeedsOf(const Line& line)
{
    const auto addLock = [&](const op::KeyLock& lock) {
        if (lock.keyNumber != 0)
            m_needs.keyNumbers.insert(lock.keyNumber);

        const QList<ItemKind>& kinds = adventure().itemKinds;
        if (lock.canBePicked() && lock.keyNumber != ItemKind::lockpickNumber &&
            std::ranges::count(kinds, ItemKind::lockpickNumber, &ItemKind::keyNumber) > 0) {
            m_needs.keyNumbers.insert(ItemKind::lockpickNumber);
            m_needs.luck = true;
        }
    };

    std::visit(Overloaded{
                   addLock,
                   [&](const op::IfFlag& test) { m_needs.flags.set(size_t(test.flag)); },
                   [&](const op::IfItem& test) { m_needs.items.insert(test.item); },
                   [&](const op::CodeLock& lock) { m_needs.codes.insert({lock.lock, lock.code}); },
                   [&](const op::RandomJump& /*jump*/) { m_needs.luck = true; },
                   [&](const op::IfAction& /*test*/) {
                       m_needs.lastAction |=
                           line.triggers.testAnyFlags(~(Trigger::ActionReceived | Trigger::ActionTookEffect));
                   },
                   [&](const op::DropMoney& drop) { m_needs.luck |= m_needs.money && drop.least != drop.most; },
                   [&](const op::IfSideFlag& test) { m_needs.monsters |= test.bit >= int(MonsterTest::AnyLives); },
                   [](const auto& /*other*/) {},
               },
               line.multiaction);
}

void Relevance::judgeDialogues()
{
    for (const Script& source : adventure().scripts) {
        const script::Compiled* compiled = m_game.scripts().find(ScriptKind::Dialogue, source.id);
        if (source.kind != ScriptKind::Dialogue || !compiled)
            continue;

        m_dialogues.erase(source.id);
        const auto isEffect = [&](const script::Instruction& each) { return hasEffect(*compiled, each); };
        m_dialogues.try_emplace(source.id, *compiled, isEffect).first->second.addNeeds(m_needs);
    }
}

bool Relevance::hasEffect(const script::Compiled& dialogue, const script::Instruction& instruction) const
{
    using script::Op;
    const int operand = instruction.operand;

    switch (instruction.op) {
    case Op::Store: return m_needs.variables.contains(dialogue.variables[operand]);
    case Op::Mark: return m_needs.marks.contains({dialogue.id, operand});
    case Op::SetFlag: return m_needs.flags.test(size_t(operand));
    case Op::GiveItems:
    case Op::TakeItems: return counts(adventure(), ItemId(operand));
    case Op::GiveMoney:
    case Op::TakeMoney: return m_needs.money;
    case Op::Teach: return m_needs.spells.contains(ScriptId(operand));
    case Op::Damage:
    case Op::Send:
    case Op::StartFight:
    case Op::EndGame: return true;
    default: return false;
    }
}

void Relevance::judgeWeights()
{
    const World& world = m_game.world();

    QList<ItemId> belongings = world.pack;
    for (const Hero& hero : world.heroes)
        belongings += hero.equipment;
    qsizetype spare = std::ranges::count_if(belongings, [&](ItemId item) { return !isWanted(adventure(), item); });

    for (MapId map; size_t(map.value) < m_maps.size(); ++map.value) {
        spare -= std::ssize(of(map).plates);
        for (const Niche& niche : adventure().map(map).niches)
            spare -= adventure().map(map).has(niche.side.sector) && of(map).has(niche.side, SideRole::Live) ? 1 : 0;
    }
    m_needs.weights = m_needs.weights || spare < 0;
}

void Relevance::judgeMagic()
{
    const auto lifts = [](const Stats& stats) { return hasCondition(stats, Condition::Levitating); };
    m_allowsFlight = std::ranges::any_of(adventure().itemKinds, lifts, &ItemKind::statChanges) ||
                     std::ranges::any_of(adventure().heroes, lifts, &HeroKind::stats);

    for (const Script& source : adventure().scripts) {
        if (const script::Compiled* spell = m_game.scripts().find(ScriptKind::Spell, source.id)) {
            for (const int flag : spell->operandsOf(script::Op::SetFlag))
                m_flagsOfSpells.set(size_t(flag));
        }
    }
}

} // namespace kostka::dungeon::solver
