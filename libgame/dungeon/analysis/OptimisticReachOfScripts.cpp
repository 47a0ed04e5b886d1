#include "libgame/dungeon/analysis/OptimisticReach.h"

#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/analysis/Wiring.h"
#include "libgame/dungeon/script/CommandEffects.h"

namespace kostka::dungeon::analysis {
namespace {

using script::Op;

/// Each number is known, or may be anything.
using ValueStack = std::vector<std::optional<int>>;

std::optional<int> popFrom(ValueStack& stack)
{
    const std::optional<int> top = stack.back();
    stack.pop_back();
    return top;
}

/// Returns false for an instruction that is no operator.
bool calculate(Op op, ValueStack& stack)
{
    if (op == Op::Not || op == Op::Chance) {
        const auto value = popFrom(stack);
        stack.push_back(value && op == Op::Not ? std::optional(int(*value == 0)) : std::nullopt);
        return true;
    }
    if (op != Op::Between && (op < Op::Add || op > Op::Greater))
        return false;

    const auto right = popFrom(stack);
    const auto left = popFrom(stack);
    stack.emplace_back();
    if (left && right && op >= Op::Equal)
        stack.back() = int(op == Op::Equal ? left == right : (op == Op::Less ? left < right : left > right));
    return true;
}

} // namespace

bool OptimisticReach::mayHave(ItemId item) const
{
    return !m_premises.party || m_items.contains(item);
}

bool OptimisticReach::mayUnlock(const effect::NeedsKey& lock) const
{
    return !m_premises.party || (lock.keyNumber != 0 && m_keyNumbers.contains(lock.keyNumber)) ||
           (lock.canBePicked && m_keyNumbers.contains(ItemKind::lockpickNumber));
}

bool OptimisticReach::mayEnterCode(const effect::NeedsCode& lock) const
{
    return !m_premises.party ||
           std::ranges::all_of(lock.code, [&](QChar letter) { return m_codeLetters.contains({lock.lock, letter}); });
}

void OptimisticReach::find(ItemId item)
{
    gain(item);
    if (m_money < endlessMoney)
        earn(worthOf(m_premises.adventure, item));
}

void OptimisticReach::supply(ItemId item)
{
    gain(item);
    if (m_money < endlessMoney && worthOf(m_premises.adventure, item) > 0)
        earn(endlessMoney);
}

void OptimisticReach::earn(qint64 amount)
{
    m_money = std::min(endlessMoney, m_money + amount);
}

/// Each ware is held against all the money, as though nothing else were bought.
void OptimisticReach::buyWares()
{
    const Adventure& adventure = m_premises.adventure;
    std::vector<Offering> offerings;
    for (const ShopId shop : m_shops)
        std::ranges::copy(offeringsOf(adventure, *adventure.shop(shop)), std::back_inserter(offerings));
    const auto paysOff = [&](const Offering& each) { return each.price <= m_money && isProfitable(adventure, each); };
    if (m_money < endlessMoney && std::ranges::any_of(offerings, paysOff))
        earn(endlessMoney);
    for (const Offering& offering : offerings) {
        if (offering.price <= m_money)
            gain(offering.item);
    }
}

void OptimisticReach::sendAnywhere(MapId from, const effect::SendsAction& sending)
{
    const MapId map = sending.map.value_or(from);
    if (MapState& state = m_maps[size_t(map.value)]; state.sectors.empty())
        state.parked.push_back(sending.action);
    else
        send(map, sending.action);
}

void OptimisticReach::moveParty(MapId from, const effect::MovesParty& move)
{
    const MapId map = move.map.value_or(from);
    visitMap(map);
    reach(map, move.to, map == from ? &SectorState::isArrivedIn : &SectorState::isStoodIn);
    if (move.takesMonsters)
        workAllPlates(map);
}

void OptimisticReach::gain(ItemId item)
{
    const ItemKind* kind = m_premises.adventure.itemKind(item);
    if (kind && m_premises.party && m_premises.party->isTracked(item)) {
        learn(m_items, item);
        gain(*kind);
    }
}

void OptimisticReach::gain(const ItemKind& kind)
{
    learn(m_keyNumbers, kind.keyNumber);
}

void OptimisticReach::allowFlag(int flag, std::optional<bool> value)
{
    if (const auto known = knownFlag(flag); known && known != value)
        learn(m_changedFlags, flag);
}

std::optional<bool> OptimisticReach::knownFlag(int flag) const
{
    if (!m_premises.party || !m_premises.party->knownFlags[size_t(flag)] || m_changedFlags.contains(flag))
        return std::nullopt;
    return m_premises.party->flags.test(size_t(flag));
}

/// AnyFrame stands for all the events of a moving door.
void OptimisticReach::raise(MapId map, Place place, Trigger event)
{
    Triggers& raised = side(map, place).raised;
    if (!std::exchange(raised, raised | event).testFlag(event) && !mapOf(map).side(place).program.isEmpty() &&
        m_premises.matters(map, place))
        later([=, this] { walkThrough({map, place, event}); });
}

/// Lines that another side runs raise their events on that side. Passing the events back to each such side, instead of
/// running the lines again for it, keeps a long chain of shared programs linear.
void OptimisticReach::raiseOutcomes(MapId map, Place place, Triggers outcomes)
{
    Triggers& known = side(map, place).outcomes;
    const Triggers fresh = outcomes & ~std::exchange(known, known | outcomes);
    if (!fresh)
        return;

    for (const Trigger event : eachOf(fresh))
        raise(map, place, event);
    for (const Place borrower : m_maps[size_t(map.value)].borrowers[place])
        later([=, this] { raiseOutcomes(map, borrower, fresh); });
}

void OptimisticReach::borrow(const Run& run, Place lender)
{
    if (!mapOf(run.map).receives(lender))
        return;

    m_maps[size_t(run.map.value)].borrowers[lender].insert(run.side);
    raise(run.map, lender, run.event);
    raiseOutcomes(run.map, run.side, side(run.map, lender).outcomes);
}

void OptimisticReach::walkThrough(const Run& run)
{
    const Program& program = mapOf(run.map).side(run.side).program;
    const auto& spentLines = m_maps[size_t(run.map.value)].spentLines;
    const Triggers event = run.event == Trigger::AnyFrame ? framesOfDoor : run.event;

    std::vector<bool> isReached(size_t(program.size()));
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (index >= program.size() || isReached[size_t(index)])
            continue;
        isReached[size_t(index)] = true;

        const Line& line = program[index];
        const bool mayRun = (line.triggers & event) && !spentLines.contains({run.side, LineId(index)});
        if (!mayRun || line.once || !line.triggers.testFlags(event))
            pending.push_back(index + 1);
        if (!mayRun)
            continue;

        const GameEffects effects = effectsOf(line);
        const bool isUnlocked = play(run, effects);
        const auto jump = jumpOf(line);
        const bool jumpsWithin = jump && jump->value >= 0 && jump->value < program.size();
        const auto [mayJump, mayGoOn] = jumpsWithin ? waysOf(effects) : std::pair(false, isUnlocked);
        if (!mayGoOn || mayJump != jumpsWithin)
            m_hindered.insert(run);

        if (mayJump)
            pending.push_back(jump->value);
        if (mayGoOn && (!line.stops || isLock(line)))
            pending.push_back(index + 1);
    }
}

std::pair<bool, bool> OptimisticReach::waysOf(const GameEffects& effects) const
{
    const auto ways = [](bool mayHold, bool mayFail, bool isInverted) {
        return isInverted ? std::pair(mayFail, mayHold) : std::pair(mayHold, mayFail);
    };

    // Effects do not say how several conditions of one line combine, so such a line may go either way.
    if (effects.size() != 1)
        return {true, true};
    if (const auto* test = std::get_if<effect::ReadsItem>(&effects.front()))
        return ways(mayHave(test->item), true, test->inverted);
    if (const auto* test = std::get_if<effect::ReadsFlag>(&effects.front())) {
        const std::optional<bool> isSet = knownFlag(test->flag);
        return ways(isSet.value_or(true), !isSet.value_or(false), test->inverted);
    }
    return {true, true};
}

bool OptimisticReach::play(const Run& run, const GameEffects& effects)
{
    bool mayGoOn = true;
    for (const GameEffect& each : effects) {
        play(run, each);
        if (const auto* key = std::get_if<effect::NeedsKey>(&each))
            mayGoOn = mayGoOn && mayUnlock(*key);
        if (const auto* code = std::get_if<effect::NeedsCode>(&each))
            mayGoOn = mayGoOn && mayEnterCode(*code);
    }
    return mayGoOn;
}

void OptimisticReach::play(const Run& run, const GameEffect& what)
{
    using namespace effect;
    const MapId map = run.map;

    // What a line gives may fall on a plate. A dialogue puts it into the pack.
    const auto drop = [&] {
        if (run.event != Trigger())
            workAllPlates(map);
    };

    std::visit(Overloaded{
                   [&](const SendsAction& sending) { sendAnywhere(map, sending); },
                   [&](const RunsProgram& other) { borrow(run, other.side); },
                   [&](const HooksProgram& hook) {
                       if (mapOf(map).receives(hook.side))
                           raise(map, hook.side, Trigger::ActionReceived);
                   },
                   [&](const RaisesEvents& raising) { raiseOutcomes(map, run.side, raising.events); },
                   [&](const MovesParty& move) { moveParty(map, move); },
                   [&](const LeavesMap& go) {
                       if (const auto other = m_premises.mapCalled(go.file)) {
                           visitMap(*other);
                           reach(*other, go.arrival == nowhere ? mapOf(*other).start.sector : go.arrival,
                                 &SectorState::isStoodIn);
                       }
                   },
                   [&](const SwapsSectors& pair) {
                       swap(map, pair.first, pair.second);
                       swap(map, pair.second, pair.first);
                   },
                   [&](const OneOf<SendsMonsters, StartsFight> auto& /*walk*/) { workAllPlates(map); },
                   [&](const GivesItem& give) {
                       supply(give.item);
                       drop();
                   },
                   [&](const FiresItem& fire) {
                       supply(fire.item);
                       drop();
                       for (const auto& scripts = m_maps[size_t(map.value)].deathScripts; !scripts.empty();)
                           slayIn(map, SectorId(scripts.begin()->first));
                   },
                   [&](const GivesNewItems& give) {
                       for (const ItemKind& kind : give.kinds) {
                           gain(kind);
                           earn(kind.price > 0 ? endlessMoney : 0);
                       }
                       drop();
                   },
                   [&](const GivesMoney& /*give*/) {
                       earn(endlessMoney);
                       drop();
                   },
                   [&](const WritesFlag& write) { allowFlag(write.flag, write.value); },
                   [&](const WritesVariable& write) { learn(m_changedVariables, write.name); },
                   [&](const StartsDialogue& start) { talk(map, start.dialogue); },
                   [&](const OpensShop& open) {
                       if (m_premises.adventure.shop(open.shop))
                           m_shops.insert(open.shop);
                   },
                   [&](const AddsHero& recruit) {
                       for (const ItemId item : m_premises.adventure.companions[recruit.companion].equipment)
                           supply(item);
                   },
                   [&](const EndsGame& /*end*/) { m_mayFinish = true; },
                   [&](const NeedsCode& lock) {
                       for (const QChar letter : lock.entered)
                           learn(m_codeLetters, {lock.lock, letter});
                   },
                   // Nothing is ever lost here, and marks and spells are taken to be anything.
                   [](const OneOf<CancelsAction, TakesItem, TakesHeldItem, TakesMoney, HarmsParty, NeedsKey, WritesMark,
                                  TeachesSpell, LosesGame> auto& /*ignored*/) {},
                   [](const Reading auto& /*reading*/) {},
                   [](const Cosmetic auto& /*cosmetic*/) {},
               },
               what);
}

void OptimisticReach::talk(MapId map, ScriptId dialogue)
{
    const script::Compiled* compiled = m_premises.scripts.find(ScriptKind::Dialogue, dialogue);
    if (compiled == nullptr)
        return;

    // With no facts to decide its conditions, any of its commands may run.
    if (m_premises.party)
        learn(m_dialogues, {map, dialogue});
    else if (m_playedDialogues.insert({map, dialogue}).second)
        later([=, this] { play({map}, effectsOf(*compiled)); });
}

void OptimisticReach::walkThrough(MapId map, const script::Compiled& dialogue, const QList<int>& addresses)
{
    std::set<std::pair<int, ValueStack>> reached;
    std::vector<std::pair<int, ValueStack>> pending;
    for (const int address : addresses)
        pending.push_back({address, {}});

    while (!pending.empty()) {
        auto [address, stack] = std::move(pending.back());
        pending.pop_back();
        const script::Instruction& instruction = dialogue.code[address];
        if (instruction.op == Op::Stop || !reached.insert({address, stack}).second)
            continue;

        int next = address + 1;
        if (instruction.op == Op::Jump) {
            next = instruction.operand;
        } else if (instruction.op == Op::JumpUnless) {
            const auto truth = popFrom(stack);
            if (!truth)
                pending.emplace_back(instruction.operand, stack);
            next = truth == 0 ? instruction.operand : next;
        } else if (instruction.op == Op::Offer) {
            pending.push_back({dialogue.answers[instruction.operand].address, {}});
        } else if (instruction.op < Op::Not && instruction.op != Op::Between && instruction.op != Op::Chance) {
            stack.push_back(knownValueOf(dialogue, instruction));
        } else if (instruction.op != Op::Mark && !calculate(instruction.op, stack)) {
            // A command uses up all that is on the stack.
            play({map}, effectsOf(dialogue, instruction, stack.empty() ? std::nullopt : stack.back()));
            stack.clear();
        }
        pending.emplace_back(next, std::move(stack));
    }
}

std::optional<int> OptimisticReach::knownValueOf(const script::Compiled& dialogue,
                                                 const script::Instruction& instruction) const
{
    if (instruction.op == Op::Number)
        return instruction.operand;
    if (!m_premises.party)
        return std::nullopt;

    for (const GameEffect& each : effectsOf(dialogue, instruction)) {
        if (const auto* read = std::get_if<effect::ReadsFlag>(&each))
            return knownFlag(read->flag);
        // A mark is never taken away.
        if (const auto* read = std::get_if<effect::ReadsMark>(&each);
            read && m_premises.party->scriptState.has({read->script, read->mark}))
            return 1;
        if (const auto* read = std::get_if<effect::ReadsVariable>(&each);
            read && !m_changedVariables.contains(read->name))
            return m_premises.party->scriptState.variable(read->name);
        if (const auto* read = std::get_if<effect::ReadsItem>(&each);
            read && m_premises.party->isTracked(read->item) && !mayHave(read->item))
            return 0;
    }
    return std::nullopt;
}

} // namespace kostka::dungeon::analysis
