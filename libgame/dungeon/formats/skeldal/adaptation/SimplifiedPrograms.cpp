#include "libgame/dungeon/formats/skeldal/adaptation/SimplifiedSectors.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon::skeldal {
// The comments say what the simplified rules do, and the code gives the game something that does the same.
namespace {

constexpr Triggers triggersOfAction = Trigger::ActionReceived | Trigger::ActionTookEffect;

/// Those that the party raises itself, in the side's sector.
constexpr Triggers triggersOfParty = Trigger::Passed | Trigger::Bumped | Trigger::Leaving | Trigger::Touched |
                                     Trigger::WrongKey | Trigger::LockTouched | Trigger::NicheChanged | Trigger::Struck;

/// Under any other trigger, the received action is "No action". Returns how many lines were added.
int keepActionTest(Program& program, int index, RebuildContext& context)
{
    Line other = program[index];
    const auto test = std::get<op::IfAction>(other.multiaction);
    other.triggers &= ~triggersOfAction;
    if (!other.triggers)
        return 0;

    // A condition that Skeldal does not know never holds.
    constexpr int neverHolds = int(MonsterTest::AnyInReach) + 1;
    const bool isTaken = (test.code == ActionCode::None) != test.inverted;
    other.multiaction = isTaken ? Multiaction(op::IfSideFlag{neverHolds, true, test.jump}) : op::Nothing();
    if (other.triggers == program[index].triggers) {
        program[index] = other;
        return 0;
    }

    program[index].triggers &= triggersOfAction;
    if (auto* jump = std::get_if<op::IfSideFlag>(&other.multiaction); jump && jump->jump.value > index)
        ++jump->jump.value;
    insertRebuiltLine(program, index + 1, other, context);
    return 1;
}

/// A lock that runs once is spent only when it opens. A game flag remembers that.
int keepLockOpen(Program& program, int index, RebuildContext& context)
{
    int flag = op::gameFlagCount - 1;
    while (flag >= 0 && context.usedFlags[size_t(flag)])
        --flag;
    program[index].once = false;
    if (flag < 0)
        return 0;

    context.usedFlags.set(size_t(flag));

    // The test takes the lock's place, so that jumps land on it.
    const Line lock = program[index];
    insertRebuiltLine(program, index + 1, lock, context);
    insertRebuiltLine(program, index + 2, {op::ChangeFlag{flag}, lock.triggers}, context);
    program[index] = {op::IfFlag{flag, false, LineId(index + 2)}, lock.triggers};
    return 2;
}

/// A lockpick is no wrong key for a lock that cannot be picked.
void keepLockpicksHarmless(Side& side, RebuildContext& context)
{
    const auto cannotBePicked = [](const Line& line) {
        const auto* lock = std::get_if<op::KeyLock>(&line.multiaction);
        return lock && !lock->canBePicked();
    };
    const auto answersWrongKey = [](const Line& line) { return line.triggers.testFlag(Trigger::WrongKey); };
    if (std::ranges::none_of(side.program, cannotBePicked) || std::ranges::none_of(side.program, answersWrongKey))
        return;

    for (const ItemId pick : context.lockpicks) {
        if (side.program.size() >= longestRebuiltProgram)
            return;

        const op::IfItem test{.item = pick, .inHand = true, .inverted = true, .jump = LineId(1)};
        insertRebuiltLine(side.program, 0, {.multiaction = test, .triggers = Trigger::WrongKey, .stops = true},
                          context);
    }
}

bool teleportsParty(const Line& line, const Map& map, SectorId from)
{
    SectorId to;
    if (const auto* teleport = std::get_if<op::TeleportParty>(&line.multiaction))
        to = teleport->target.sector;
    else if (const auto* run = std::get_if<op::RunSpecproc>(&line.multiaction))
        to = SectorId(SideSpecproc(run->number) == SideSpecproc::TeleportEveryone ? run->argument : 0);
    return map.has(to) && to != from;
}

/// A teleport on passing ends the step, before the side's alarm and its action.
void keepStepEnded(Side& side, Place place, const Map& map)
{
    using enum SideFlag;
    for (const Line& line : std::as_const(side.program)) {
        if (!line.triggers.testFlag(Trigger::Passed))
            continue;

        if (teleportsParty(line, map, place.sector) && !line.once) {
            side.flags.setFlag(Alarm, false);
            if (side.flags.testFlag(ActsOnPassing) && !side.flags.testAnyFlags(Relays | SendsOnReceiving))
                side.action = {};
        }
        if (line.stops || jumpOf(line) || isLock(line))
            return;
    }
}

/// Null unless the line sends an action with one of those codes at once, and has no other say in the program's course.
const Action* sentAtOnce(const Line& line, ActionCode first, ActionCode last)
{
    const auto* send = std::get_if<op::SendAction>(&line.multiaction);
    const bool fits = send && send->delay == 0 && !line.once && send->action.code >= first && send->action.code <= last;
    return fits ? &send->action : nullptr;
}

/// Showing or hiding something on a moving door keeps it from unblocking in the game, so that is done before it moves.
void keepDoorsUnblocking(Program& program, const Map& map)
{
    for (qsizetype later = 1; later < program.size(); ++later) {
        const Action* hiding = sentAtOnce(program[later], ActionCode::ShowPrimary, ActionCode::HideBoth);
        if (!hiding || !map.has(hiding->target.sector))
            continue;

        for (qsizetype i = later - 1; i >= 0; --i) {
            const Line& line = program[i];
            if (line.triggers != program[later].triggers || line.stops || line.once || jumpOf(line) || isLock(line))
                break;

            const Action* moving = sentAtOnce(line, ActionCode::Open, ActionCode::Toggle);
            if (moving && (moving->target == hiding->target || moving->target == map.facing(hiding->target))) {
                for (qsizetype each = later; each > i; --each)
                    std::swap(program[each].multiaction, program[each - 1].multiaction);
                break;
            }
        }
    }
}

} // namespace

void insertRebuiltLine(Program& program, int index, const Line& line, RebuildContext& context)
{
    renumberJumps(program, [&](int target) { return target >= index ? target + 1 : target; });
    program.insert(index, line);
    ++context.addedLines;
}

void rebuildProgram(Side& side, Place place, const Map& map, RebuildContext& context)
{
    keepStepEnded(side, place, map);
    keepDoorsUnblocking(side.program, map);

    Program& program = side.program;
    for (int i = 0; i < program.size(); ++i) {
        Line& line = program[i];

        // A carried item is found wherever the party stands.
        if (auto* test = std::get_if<op::IfItem>(&line.multiaction))
            test->anywhere = !test->inHand && line.triggers.testAnyFlags(~triggersOfParty);

        // A lock with no code lets everything through.
        if (auto* lock = std::get_if<op::CodeLock>(&line.multiaction); lock && lock->code.isEmpty()) {
            lock->code = lock->character;
            if (lock->code.isEmpty())
                line = {op::Nothing(), line.triggers};
        }

        if (std::holds_alternative<op::IfAction>(line.multiaction))
            i += keepActionTest(program, i, context);
        else if (line.once && isLock(line))
            i += keepLockOpen(program, i, context);
    }
    keepLockpicksHarmless(side, context);
}

} // namespace kostka::dungeon::skeldal
