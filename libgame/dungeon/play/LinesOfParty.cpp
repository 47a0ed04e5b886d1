#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/Queries.h"
#include "libgame/dungeon/play/Run.h"
#include "libgame/dungeon/play/monsters/Monsters.h"

// The lines that work on the party and its items.

namespace kostka::dungeon {

Engine::Run::Flow Engine::Run::play(const op::KeyLock& lock)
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
    if (held && !raise(Trigger::WrongKey) && !holdsPick)
        m_engine.say(translate("Dungeon", "That does not fit the lock."));
    return {.lockIsOpen = false};
}

bool Engine::Run::picks(const op::KeyLock& lock)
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

Engine::Run::Flow Engine::Run::play(const op::IfItem& test) const
{
    if (test.inHand)
        return jumpIf(m_world.hand == test.item, test);

    const bool isAsked = test.anywhere || m_beganWithParty || reachesParty();
    return jumpIf(isAsked && countCarried(m_world, test.item) > 0, test);
}

Engine::Run::Flow Engine::Run::play(const op::DestroyHeldItem& /*destroy*/)
{
    m_world.hand.reset();
    return {};
}

/// A program that keeps making things stops when the floor is full.
bool Engine::Run::floorHasRoom() const
{
    constexpr qsizetype mostOnFloor = 1000;

    qsizetype count = 0;
    for (const Pile& pile : m_world.map().piles)
        count += pile.corner.sector == m_here.sector ? pile.items.size() : 0;
    return count < mostOnFloor;
}

Engine::Run::Flow Engine::Run::play(const op::CreateItem& create)
{
    const ItemKind* kind = m_world.adventure.itemKind(create.item);
    if (!kind)
        return {};

    if (!create.inHand) {
        if (floorHasRoom())
            m_engine.dropItem(m_here, create.item);
    } else if (kind->itemClass == ItemClass::Money) {
        m_engine.receive(create.item);
    } else if (const auto held = std::exchange(m_world.hand, create.item)) {
        m_engine.receive(*held);
    }
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::CreateUniqueItem& create)
{
    const auto item = create.item.isEmpty() ? std::nullopt : m_engine.uniqueItem(create.item.first());
    return item ? play(op::CreateItem{*item, create.inHand}) : Flow();
}

Engine::Run::Flow Engine::Run::play(const op::DropMoney& drop)
{
    if (floorHasRoom())
        m_engine.dropMoney(m_here, rollBetween(m_world.random, drop.least, drop.most));
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::Wound& wound)
{
    std::vector<HeroId> victims = m_world.heroesUp();
    if (!reachesParty() || victims.empty())
        return {};
    if (!wound.everyone)
        victims = {victims[size_t(m_world.random.below(int(victims.size())))]};

    for (const HeroId id : victims) {
        const Stats stats = statsOf(m_world.adventure, m_world.hero(id));
        int amount = rollBetween(m_world.random, wound.least, wound.most);
        if (wound.how == op::WoundKind::AgainstDefence)
            amount = pastDefence(m_world.random, stats, amount);
        else if (wound.how >= op::WoundKind::Fire && wound.how <= op::WoundKind::Mind)
            amount = pastResistance(stats, amount, script::Element(int(wound.how) - int(op::WoundKind::Fire) + 1));
        m_engine.hurt(id, amount);
    }
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::GiveExperience& give)
{
    m_engine.giveExperience(give.amount);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::TeleportParty& teleport)
{
    if (!m_world.map().has(teleport.target.sector) || !reachesParty())
        return {};

    if (teleport.showsEffect)
        m_engine.sound(event::SoundCue::Teleport, teleport.target.sector);
    m_engine.moveParty(teleport.target);
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::GoToMap& go)
{
    if (go.file.isEmpty())
        return {};

    const auto id = m_world.adventure.mapCalled(go.file);
    Place arrival{SectorId(go.sector), go.direction};
    if (id && arrival.sector == nowhere)
        arrival = m_world.adventure.map(*id).start;

    if (!id || !m_world.adventure.map(*id).has(arrival.sector))
        m_engine.say(translate("Dungeon", "This way leads to “%1”, beyond this adventure.").arg(go.file));
    else if (m_world.fight)
        m_engine.say(translate("Dungeon", "You cannot leave in the middle of a fight."));
    else if (!m_world.waiting.isEmpty())
        m_engine.say(translate("Dungeon", "You cannot leave while some of you wait."));
    else
        m_engine.m_departure = {*id, arrival};
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::StartDialogue& start)
{
    m_engine.startDialogue(ScriptId(start.paragraph));
    return {};
}

Engine::Run::Flow Engine::Run::play(const op::RunSpecproc& specproc)
{
    bool succeeded = false;
    switch (SideSpecproc(specproc.number)) {
    case SideSpecproc::Test: succeeded = true; break;
    case SideSpecproc::TeleportEveryone: succeeded = teleportEveryone(SectorId(specproc.argument)); break;
    case SideSpecproc::Identify: succeeded = identifyHeldItem(); break;
    case SideSpecproc::Snare:
        succeeded = reachesParty();
        if (succeeded)
            m_engine.killParty(translate("Dungeon", "A snare closes on you."));
        break;
    }

    if (succeeded)
        raise(Trigger::SpecprocSucceeded);
    return {};
}

bool Engine::Run::teleportEveryone(SectorId to)
{
    if (!m_world.map().has(to))
        return false;

    const std::vector<MonsterId> standing = monsters::standingIn(m_world, m_here.sector);
    const bool takesParty = reachesParty();
    for (const MonsterId id : standing) {
        if (const Monster* monster = m_world.find(id))
            m_engine.moveMonster(id, {to, monster->place.direction});
    }
    if (takesParty)
        m_engine.moveParty({to, m_world.party.direction});
    return takesParty || !standing.empty();
}

bool Engine::Run::identifyHeldItem()
{
    const ItemKind* held = m_world.hand ? m_world.adventure.itemKind(*m_world.hand) : nullptr;
    if (held) {
        m_engine.say(translate("Dungeon", "Identified: %1.").arg(nameOf(m_world, *m_world.hand)));
        m_engine.say(translateContent("DungeonContent", held->description));
    }
    return held != nullptr;
}

} // namespace kostka::dungeon
