#include "libgame/core/Overloaded.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/solver/OptimisticReach.h"

namespace kostka::dungeon::solver {
namespace {

using script::Op;

/// Each number is known, or may be anything.
using Stack = std::vector<std::optional<int>>;

std::optional<int> popFrom(Stack& stack)
{
    const std::optional<int> top = stack.back();
    stack.pop_back();
    return top;
}

/// Returns false for an instruction that is no operator.
bool calculate(Op op, Stack& stack)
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

bool OptimisticReach::mayUnlock(const op::KeyLock& lock) const
{
    return (lock.keyNumber != 0 && m_keyNumbers.contains(lock.keyNumber)) ||
           (lock.canBePicked() && m_keyNumbers.contains(ItemKind::lockpickNumber));
}

void OptimisticReach::gain(ItemId item)
{
    if (const ItemKind* kind = m_world.adventure.itemKind(item);
        kind && m_relevance.isWanted(m_world.adventure, item)) {
        learn(m_items, item);
        gain(*kind);
    }
}

void OptimisticReach::gain(const ItemKind& kind)
{
    learn(m_keyNumbers, kind.keyNumber);
}

void OptimisticReach::allowFlag(int flag, bool value)
{
    if (m_world.gameFlags[size_t(flag)] != value)
        learn(m_changedFlags, {flag, value});
}

/// AnyFrame stands for all the events of a moving door.
void OptimisticReach::raise(MapId map, Place place, Trigger event)
{
    Triggers& raised = side(map, place).raised;
    if (!std::exchange(raised, raised | event).testFlag(event) && !mapOf(map).side(place).program.isEmpty())
        start({map, place, place, event});
}

void OptimisticReach::start(const Run& run)
{
    if (m_relevance.of(run.map).has(run.owner, SideRole::Live) && m_runs.insert(run).second)
        later([=, this] { walkThrough(run); });
}

void OptimisticReach::walkThrough(const Run& run)
{
    const Program& program = mapOf(run.map).side(run.owner).program;
    const MovingParts& machinery = run.map == m_world.mapId() ? m_world : m_world.mapStates[run.map.value].parked;
    const Triggers event = run.event == Trigger::AnyFrame ? framesOfDoor : run.event;

    std::vector<bool> isReached(size_t(program.size()));
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (index >= program.size() || isReached[size_t(index)])
            continue;
        isReached[size_t(index)] = true;

        const Line& line = program[index];
        const bool mayRun = (line.triggers & event) && !machinery.spentLines.contains({run.owner, LineId(index)});
        if (!mayRun || line.once || !line.triggers.testFlags(event))
            pending.push_back(index + 1);
        if (!mayRun)
            continue;

        const auto jump = jumpOf(line);
        const bool jumpsWithin = jump && jump->value >= 0 && jump->value < program.size();
        const auto [mayJump, mayGoOn] = jumpsWithin ? waysOf(line) : std::pair(false, play(run, line));
        if (!mayGoOn || mayJump != jumpsWithin)
            m_hindered.insert(run);

        const bool isLock = std::holds_alternative<op::KeyLock>(line.multiaction) ||
                            std::holds_alternative<op::CodeLock>(line.multiaction);
        if (mayJump)
            pending.push_back(jump->value);
        if (mayGoOn && (!line.stops || isLock))
            pending.push_back(index + 1);
    }
}

std::pair<bool, bool> OptimisticReach::waysOf(const Line& line) const
{
    const auto ways = [](bool mayHold, bool mayFail, bool isInverted) {
        return isInverted ? std::pair(mayFail, mayHold) : std::pair(mayHold, mayFail);
    };

    if (const auto* test = std::get_if<op::IfItem>(&line.multiaction))
        return ways(mayHave(test->item), true, test->inverted);
    if (const auto* test = std::get_if<op::IfFlag>(&line.multiaction)) {
        const bool isSet = m_world.gameFlags[size_t(test->flag)];
        const bool mayChange = m_changedFlags.contains({test->flag, !isSet});
        return ways(isSet || mayChange, !isSet || mayChange, test->inverted);
    }
    return {true, true};
}

bool OptimisticReach::play(const Run& run, const Line& line)
{
    const MapId map = run.map;

    if (const auto* lock = std::get_if<op::KeyLock>(&line.multiaction)) {
        raise(map, run.side, Trigger::LockTouched);
        raise(map, run.side, Trigger::WrongKey);
        return mayUnlock(*lock);
    }
    if (const auto* lock = std::get_if<op::CodeLock>(&line.multiaction)) {
        for (const QChar letter : lock->character)
            learn(m_codeLetters, {lock->lock, letter});
        return std::ranges::all_of(lock->code,
                                   [&](QChar letter) { return m_codeLetters.contains({lock->lock, letter}); });
    }

    const auto leave = [&](const op::GoToMap& go) {
        if (const auto other = m_world.adventure.mapCalled(go.file); other && !go.file.isEmpty()) {
            visitMap(*other);
            reach(*other, go.sector == 0 ? mapOf(*other).start.sector : SectorId(go.sector), &SectorState::isStoodIn);
        }
    };
    const auto runSpecproc = [&](const op::RunSpecproc& specproc) {
        raise(map, run.side, Trigger::SpecprocSucceeded);
        if (SideSpecproc(specproc.number) == SideSpecproc::TeleportEveryone)
            reach(map, SectorId(specproc.argument), &SectorState::isArrivedIn);
    };
    const auto changeFlag = [&](const op::ChangeFlag& change) {
        const bool isToggled = change.change == op::FlagChange::Toggle;
        allowFlag(change.flag,
                  isToggled ? !m_world.gameFlags[size_t(change.flag)] : change.change == op::FlagChange::Set);
    };
    const auto share = [&](const op::ShareProgram& shared) {
        if (mapOf(map).receives(shared.side))
            start({map, run.side, shared.side, run.event});
    };

    std::visit(Overloaded{
                   leave,
                   runSpecproc,
                   changeFlag,
                   share,
                   [&](const op::SendAction& sending) { send(map, sending.action); },
                   [&](const op::StartDialogue& dialogue) { talk(map, ScriptId(dialogue.paragraph)); },
                   [&](const op::TeleportParty& to) { reach(map, to.target.sector, &SectorState::isArrivedIn); },
                   [&](const op::CreateItem& create) { gain(create.item); },
                   [&](const op::FireProjectile& fire) { gain(fire.item); },
                   [&](const op::CreateUniqueItem& create) { gain(create.item.value(0)); },
                   [&](const op::SwapSectors& /*swap*/) { m_isBaffled = true; },
                   [&](const op::EndGame& /*end*/) { m_mayFinish = true; },
                   [](const auto& /*other*/) {},
               },
               line.multiaction);

    const bool mayLoadPlate = std::visit(
        []<class Kind>(const Kind& /*multiaction*/) {
            return std::is_same_v<Kind, op::CreateItem> || std::is_same_v<Kind, op::CreateUniqueItem> ||
                   std::is_same_v<Kind, op::DropMoney> || std::is_same_v<Kind, op::FireProjectile> ||
                   std::is_same_v<Kind, op::SendMonster> || std::is_same_v<Kind, op::RunSpecproc>;
        },
        line.multiaction);
    if (mayLoadPlate)
        workAllPlates(map);
    return true;
}

void OptimisticReach::talk(MapId map, ScriptId dialogue)
{
    if (m_relevance.dialogue(dialogue))
        learn(m_dialogues, {map, dialogue});
}

void OptimisticReach::walkThrough(MapId map, const script::Compiled& dialogue, const QList<int>& addresses)
{
    std::set<std::pair<int, Stack>> reached;
    std::vector<std::pair<int, Stack>> pending;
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
            playCommand(map, dialogue, instruction, stack.empty() ? std::nullopt : stack.back());
            stack.clear();
        }
        pending.emplace_back(next, std::move(stack));
    }
}

std::optional<int> OptimisticReach::knownValueOf(const script::Compiled& dialogue,
                                                 const script::Instruction& instruction) const
{
    const int operand = instruction.operand;
    if (instruction.op == Op::Number)
        return operand;

    if (instruction.op == Op::Flag) {
        const bool isSet = m_world.gameFlags[size_t(operand)];
        if (m_relevance.needs().flags[size_t(operand)] && !m_changedFlags.contains({operand, !isSet}))
            return int(isSet);
    } else if (instruction.op == Op::Variable) {
        if (const QString& name = dialogue.variables[operand]; !m_changedVariables.contains(name))
            return m_world.scriptState.variable(name);
    } else if (instruction.op == Op::CountItems) {
        if (const ItemId item(operand); m_relevance.isWanted(m_world.adventure, item) && !mayHave(item))
            return 0;
    }
    return std::nullopt;
}

void OptimisticReach::playCommand(MapId map, const script::Compiled& dialogue, const script::Instruction& command,
                                  std::optional<int> value)
{
    const int operand = command.operand;
    switch (command.op) {
    case Op::Store: learn(m_changedVariables, dialogue.variables[operand]); break;
    case Op::SetFlag: allowFlag(operand, value ? *value != 0 : !m_world.gameFlags[size_t(operand)]); break;
    case Op::GiveItems: gain(ItemId(operand)); break;
    case Op::Send: send(map, dialogue.actions[operand]); break;
    case Op::StartFight: workAllPlates(map); break;
    case Op::EndGame: m_mayFinish = true; break;
    default: break;
    }
}

} // namespace kostka::dungeon::solver
