#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/lines/ProgramRun.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

ProgramRun::Flow ProgramRun::play(const op::IfSideFlag& test)
{
    constexpr int flagBits = 32;
    constexpr int maskShift = 24;

    if (MonsterTest(test.bit) == MonsterTest::AnyLives)
        return jumpIf(!m_world.here().monsters.isEmpty(), test);
    if (MonsterTest(test.bit) == MonsterTest::AnyInReach)
        return jumpIf(m_here.sector != nowhere && m_engine.creatures().canBeReached(m_world, m_here.sector), test);

    const Side& side = m_world.map().side(m_here);
    const quint32 bits = side.flags.toInt() | (side.action.mask & maskableFlags).toInt() << maskShift;
    return jumpIf(test.bit >= 0 && test.bit < flagBits && (bits >> test.bit & 1U) != 0, test);
}

ProgramRun::Flow ProgramRun::play(const op::IfItem& test) const
{
    if (test.inHand)
        return jumpIf(m_world.hand == test.item, test);

    const bool isAsked = test.anywhere || m_isSimplified || m_beganWithParty || reachesParty();
    return jumpIf(isAsked && countCarried(m_world, test.item) > 0, test);
}

/// One roll serves the whole run, so rising thresholds make a weighted choice.
ProgramRun::Flow ProgramRun::play(const op::RandomJump& jump)
{
    if (!m_roll)
        m_roll = m_world.random.below(100);
    return *m_roll < jump.percent ? Flow{jump.jump} : Flow();
}

ProgramRun::Flow ProgramRun::play(const op::ShareProgram& share)
{
    if (m_world.map().receives(share.side))
        through(share.side);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::ChangeFlag& change)
{
    auto flag = m_world.gameFlags[change.flag];
    flag = change.change == op::FlagChange::Toggle ? !flag : change.change == op::FlagChange::Set;
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::HookEvent& hook)
{
    Hooks(m_engine).set(hook);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::CodeLock& lock)
{
    constexpr int remembered = 8;
    QString& entered = m_world.codeLocks[lock.lock];
    entered = (entered + lock.character).right(std::max<qsizetype>(remembered, lock.code.size()));
    return {.lockIsOpen = (m_isSimplified || !lock.code.isEmpty()) && entered.endsWith(lock.code)};
}

ProgramRun::Flow ProgramRun::play(const op::KeyLock& lock)
{
    constexpr int lockpick = ItemKind::lockpickNumber;

    // A monster that tries a lock has no use of the party's key.
    if (m_event.testFlag(Trigger::Touched) && !reachesParty())
        return {.lockIsOpen = false};

    const ItemKind* held = m_world.hand ? m_world.adventure.itemKind(*m_world.hand) : nullptr;
    const bool holdsPick = held && held->keyNumber == lockpick && lock.keyNumber != lockpick;
    const bool isPicked = holdsPick && lock.canBePicked();
    const bool opens = isPicked ? picks(lock) : held && lock.keyNumber != 0 && held->keyNumber == lock.keyNumber;
    m_engine.sound(opens ? event::SoundCue::Unlocked : event::SoundCue::Locked, m_here.sector);

    if (opens || isPicked)
        return {.lockIsOpen = opens};
    if (!held && !raise(Trigger::LockTouched))
        m_engine.say(translate("Dungeon", "It is locked."));
    if (holdsPick)
        m_engine.say(translate("Dungeon", "This lock cannot be picked."));
    if (held && !(holdsPick && m_isSimplified) && !raise(Trigger::WrongKey) && !holdsPick)
        m_engine.say(translate("Dungeon", "That does not fit the lock."));
    return {.lockIsOpen = false};
}

bool ProgramRun::picks(const op::KeyLock& lock)
{
    constexpr int usualDifficulty = 100;
    constexpr int breaksOnceIn = 4;

    int dexterity = 0;
    for (const HeroId id : m_world.heroesUp())
        dexterity = std::max(dexterity, statIn(statsOf(m_world.adventure, m_world.hero(id)), Stat::Dexterity));
    if (dexterity + m_world.random.between(1, 100) > (lock.difficulty == 0 ? usualDifficulty : lock.difficulty))
        return true;

    const bool breaks = m_world.random.below(breaksOnceIn) == 0;
    if (breaks)
        m_world.hand.reset();
    m_engine.say(breaks ? translate("Dungeon", "The lockpick breaks.") : translate("Dungeon", "The lock holds."));
    return false;
}

} // namespace kostka::dungeon
