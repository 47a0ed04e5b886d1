#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/engine/lines/ProgramRun.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

ProgramRun::Flow ProgramRun::play(const op::DestroyHeldItem& /*destroy*/)
{
    m_world.hand.reset();
    return {};
}

/// A program that keeps making things stops when the floor is full.
bool ProgramRun::floorHasRoom() const
{
    constexpr qsizetype mostOnFloor = 1000;

    qsizetype count = 0;
    for (const Pile& pile : m_world.map().piles)
        count += pile.corner.sector == m_here.sector ? pile.items.size() : 0;
    return count < mostOnFloor;
}

ProgramRun::Flow ProgramRun::play(const op::CreateItem& create)
{
    const ItemKind* kind = m_world.adventure.itemKind(create.item);
    if (!kind)
        return {};

    if (!create.inHand) {
        if (floorHasRoom())
            LooseItems(m_engine).dropItem(m_here, create.item);
    } else if (kind->itemClass == ItemClass::Money) {
        m_engine.receive(create.item);
    } else if (const auto held = std::exchange(m_world.hand, create.item)) {
        m_engine.receive(*held);
    }
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::CreateUniqueItem& create)
{
    const auto item = create.item.isEmpty() ? std::nullopt : LooseItems(m_engine).uniqueItem(create.item.first());
    return item ? play(op::CreateItem{*item, create.inHand}) : Flow();
}

ProgramRun::Flow ProgramRun::play(const op::DropMoney& drop)
{
    if (floorHasRoom())
        LooseItems(m_engine).dropMoney(m_here, rollBetween(m_world.random, drop.least, drop.most));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::Wound& wound)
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

ProgramRun::Flow ProgramRun::play(const op::GiveExperience& give)
{
    m_engine.giveExperience(give.amount);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::TeleportParty& teleport)
{
    if (!m_world.map().has(teleport.target.sector) || !reachesParty())
        return {};

    if (teleport.showsEffect)
        m_engine.sound(event::SoundCue::Teleport, teleport.target.sector);
    Floors(m_engine).moveParty(teleport.target);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::GoToMap& go)
{
    if (go.file.isEmpty())
        return {};

    const auto id = m_world.adventure.mapCalled(go.file);
    Place arrival{SectorId(go.sector), go.direction};
    if (id && arrival.sector == nowhere)
        arrival = m_world.adventure.map(*id).start;

    if (!id || !m_world.adventure.map(*id).has(arrival.sector))
        m_engine.say(translate("Dungeon", "This way leads to “%1”, beyond this adventure.").arg(go.file));
    else
        Walking(m_engine).leaveFor({*id, arrival});
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::RunSpecproc& specproc)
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

bool ProgramRun::teleportEveryone(SectorId to)
{
    if (!m_world.map().has(to))
        return false;

    const std::vector<MonsterId> standing = standingIn(m_world, m_here.sector);
    const bool takesParty = reachesParty();
    for (const MonsterId id : standing) {
        if (const Monster* monster = m_world.find(id))
            Floors(m_engine).moveMonster(id, {to, monster->place.direction});
    }
    if (takesParty)
        Floors(m_engine).moveParty({to, m_world.party.direction});
    return takesParty || !standing.empty();
}

bool ProgramRun::identifyHeldItem()
{
    const ItemKind* held = m_world.hand ? m_world.adventure.itemKind(*m_world.hand) : nullptr;
    if (held) {
        m_engine.say(translate("Dungeon", "Identified: %1.").arg(nameOf(m_world, *m_world.hand)));
        m_engine.say(m_world.adventure.shown(held->description));
    }
    return held != nullptr;
}

} // namespace kostka::dungeon
