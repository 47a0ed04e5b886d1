#include "libgame/core/Limits.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/Run.h"
#include "libgame/dungeon/play/monsters/Monsters.h"

// The lines that work on the map, and those that steer a program.

namespace kostka::dungeon {

Engine::Run::Flow Engine::Run::play(const op::PlaySound& sound)
{
    using enum op::SoundOption;
    const Side& side = m_world.map().side(m_here);
    const bool isOpening =
        side.flags.testFlag(side.primaryAnimation.last > 0 ? SideFlag::PrimaryForward : SideFlag::SecondaryForward);

    if (!sound.options.testFlag(isOpening ? SilentOpening : SilentClosing))
        m_engine.playSound(m_here, sound);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::ChangePlaylist& change)
{
    m_world.playlist = storedText(m_world.map(), change.text);
    return {};
}

/// These texts belong to Skeldal itself, and no map brings them along.
Engine::Run::Flow Engine::Run::play(const op::ShowGameText& show)
{
    if (show.number > 0)
        m_engine.say(translate("Dungeon", "Here the original game shows its message number %1.").arg(show.number));
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::AddToStory& add)
{
    const StoryEntry entry{m_world.mapId(), add.text};
    if (!m_world.map().text(add.text).isEmpty() && !m_world.story.contains(entry))
        m_world.story.append(entry);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::SendAction& send)
{
    if (send.delay <= 0)
        m_engine.sendFrom(m_engine.locationOf(m_here), send.action);
    else if (m_world.delayed.size() < limits::scriptSteps)
        m_world.delayed.append({send.action, m_world.tick + send.delay});
    else
        m_engine.stopRunaway(m_here);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::FireProjectile& fire)
{
    constexpr int usualSpeed = 32;

    m_engine.launch({.item = fire.item,
                     .place = {m_here.sector, opposite(m_here.direction)},
                     .depth = fire.depth,
                     .across = fire.across,
                     .height = fire.height,
                     .speed = fire.speed > 0 ? fire.speed : usualSpeed,
                     .range = FlyingThing::rangeOfTrap});
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::SendMonster& send)
{
    if (m_world.map().has(send.from) && m_world.map().has(send.to))
        monsters::send(m_engine, send.from, send.to);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::IfSideFlag& test)
{
    constexpr int flagBits = 32;
    constexpr int maskShift = 24;

    if (MonsterTest(test.bit) == MonsterTest::AnyLives)
        return jumpIf(!m_world.here().monsters.isEmpty(), test);
    if (MonsterTest(test.bit) == MonsterTest::AnyInReach)
        return jumpIf(m_here.sector != nowhere && monsters::canBeReached(m_world, m_here.sector), test);

    const Side& side = m_world.map().side(m_here);
    const quint32 bits = side.flags.toInt() | (side.action.mask & maskableFlags).toInt() << maskShift;
    return jumpIf(test.bit >= 0 && test.bit < flagBits && (bits >> test.bit & 1U) != 0, test);
}

Engine::Run::Flow Engine::Run::play(const op::ShowText& show)
{
    m_engine.showText(show.text);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::CancelAction& cancel)
{
    for (qsizetype i = m_world.delayed.size() - 1; i >= 0; --i) {
        if (m_world.delayed[i].action.target == cancel.target) {
            m_world.delayed.removeAt(i);
            break;
        }
    }
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::CodeLock& lock)
{
    constexpr int remembered = 8;
    QString& entered = m_world.codeLocks[lock.lock];
    entered = (entered + lock.character).right(std::max<qsizetype>(remembered, lock.code.size()));
    return {.lockIsOpen = !lock.code.isEmpty() && entered.endsWith(lock.code)};
}

Engine::Run::Flow Engine::Run::play(const op::SwapSectors& swap)
{
    Map& map = m_engine.map();
    if (!map.has(swap.first) || !map.has(swap.second))
        return {};

    // Each keeps its place on the plan and its programs.
    Sector one = map.sector(swap.first);
    Sector other = map.sector(swap.second);
    std::swap(one.cell, other.cell);
    std::swap(one.flags, other.flags);
    for (const Direction direction : allDirections) {
        std::swap(one.sides[size_t(direction)].program, other.sides[size_t(direction)].program);
        m_world.animated.insert({{swap.first, direction}, {swap.second, direction}});
    }
    for (const Direction direction : allDirections) {
        auto ofFirst = m_world.notedFlags.extract({swap.first, direction});
        if (const auto ofSecond = m_world.notedFlags.extract({swap.second, direction}))
            m_world.notedFlags[{swap.first, direction}] = ofSecond.mapped();
        if (ofFirst)
            m_world.notedFlags[{swap.second, direction}] = ofFirst.mapped();
    }
    map.edit(swap.first) = other;
    map.edit(swap.second) = one;
    m_engine.settleFloor(swap.first);
    m_engine.settleFloor(swap.second);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::ChangeFlag& change)
{
    auto flag = m_world.gameFlags[change.flag];
    flag = change.change == op::FlagChange::Toggle ? !flag : change.change == op::FlagChange::Set;
    return {};
}

/// One roll serves the whole run, so rising thresholds make a weighted choice.
Engine::Run::Flow Engine::Run::play(const op::RandomJump& jump)
{
    if (!m_roll)
        m_roll = m_world.random.below(100);
    return *m_roll < jump.percent ? Flow{jump.jump} : Flow();
}

Engine::Run::Flow Engine::Run::play(const op::ShareProgram& share)
{
    if (m_world.map().receives(share.side))
        through(share.side);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::EndGame& /*end*/)
{
    m_world.finished = m_world.alive;
    return {};
}

} // namespace kostka::dungeon
