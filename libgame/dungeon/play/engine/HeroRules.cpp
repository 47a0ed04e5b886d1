#include "libgame/dungeon/play/engine/HeroRules.h"

#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

void HeroRules::hurt(HeroId id, int amount)
{
    Hero& hero = m_world.edit(id);
    if (!hero.isUp() || m_world.isOver())
        return;

    amount = std::max(0, amount);
    hero.health = std::max(0, hero.health - amount);
    report(event::Blow{id, m_world.party.sector, -amount});
    if (amount > 0)
        announce(hero.isWoman ? GameEvent::WomanHit : GameEvent::ManHit);
    if (hero.isUp())
        return;

    say(translate("Dungeon", "%1 falls.").arg(m_world.adventure.shown(hero.name)));
    sound(event::SoundCue::Death, m_world.party.sector);
    m_world.alive = !m_world.heroesUp().empty();
    announce(hero.isWoman ? GameEvent::WomanDies : GameEvent::ManDies);
    if (!m_world.alive)
        announce(GameEvent::EveryoneDies);
}

bool HeroRules::hasCompanion(int index) const
{
    const auto isIn = [&](const QList<Hero>& heroes) {
        return std::ranges::count(heroes, m_world.adventure.companions.at(index).name, &Hero::name) > 0;
    };
    return isIn(m_world.heroes) || std::ranges::any_of(std::as_const(m_world.waiting), isIn, &WaitingGroup::heroes);
}

void HeroRules::recruit(int index)
{
    const HeroKind kind = m_world.adventure.companions.at(index);
    const Text name = m_world.adventure.shown(kind.name);
    if (m_world.isOver() || hasCompanion(index))
        return;
    if (m_world.partySize() >= HeroKind::largestParty) {
        say(translate("Dungeon", "The party has no room for %1.").arg(name));
        return;
    }

    // A fight's order of turns has no place for newcomers.
    const Hero hero = heroFrom(m_world.adventure, kind, m_world.pack);
    if (m_world.fight) {
        m_world.waiting.append({m_world.party, {hero}});
        say(translate("Dungeon", "%1 waits here.").arg(name));
    } else {
        m_world.heroes.append(hero);
        say(translate("Dungeon", "%1 joins the party.").arg(name));
    }
}

void HeroRules::hurtByShare(HeroId id, int parts)
{
    const int most = statIn(statsOf(m_world.adventure, m_world.hero(id)), Stat::MostHealth);
    hurt(id, std::max(1, (most + parts - 1) / parts));
}

void HeroRules::killParty(const Text& how)
{
    if (m_world.isOver())
        return;

    for (const HeroId id : m_world.heroesUp())
        report(event::Blow{id, m_world.party.sector, -std::exchange(m_world.edit(id).health, 0)});
    say(how);
    sound(event::SoundCue::Death, m_world.party.sector);
    m_world.alive = false;
    announce(GameEvent::EveryoneDies);
}

void HeroRules::heal(HeroId id, int amount)
{
    Hero& hero = m_world.edit(id);
    const int most = std::max(1, statIn(statsOf(m_world.adventure, hero), Stat::MostHealth));
    const int gained = std::min(amount, most - hero.health);
    if (gained <= 0 || m_world.isOver())
        return;

    hero.health += gained;
    report(event::Blow{id, m_world.party.sector, gained});
}

void HeroRules::refresh(HeroId id, int mana, int stamina)
{
    Hero& hero = m_world.edit(id);
    const Stats stats = statsOf(m_world.adventure, hero);
    hero.health = std::min(hero.health, std::max(1, statIn(stats, Stat::MostHealth)));
    hero.mana = std::max(0, std::min(hero.mana + mana, statIn(stats, Stat::MostMana)));
    hero.stamina = std::max(0, std::min(hero.stamina + stamina, statIn(stats, Stat::MostStamina)));
}

void HeroRules::teach(HeroId id, ScriptId spell)
{
    const Script* source = m_world.adventure.script(ScriptKind::Spell, spell);
    if (!source || m_world.hero(id).spells.contains(spell))
        return;

    m_world.edit(id).spells.append(spell);
    say(translate("Dungeon", "%1 learns a spell: %2.")
            .arg(m_world.adventure.shown(m_world.hero(id).name))
            .arg(m_world.adventure.shown(source->name)));
}

void HeroRules::giveExperience(int amount)
{
    if (amount <= 0)
        return;

    const std::vector<HeroId> earners = m_world.heroesUp();
    int highest = 1;
    for (const HeroId id : earners)
        highest = std::max(highest, m_world.hero(id).level);

    say(translate("Dungeon", "Experience gained: %1.").arg(amount));
    for (const HeroId id : earners) {
        Hero& hero = m_world.edit(id);
        const qint64 share = qint64(amount) * hero.level / highest;
        hero.experience = int(std::min<qint64>(hero.experience + share, script::largestNumber));
        gainLevels(id);
    }
}

void HeroRules::gainLevels(HeroId id)
{
    using enum Stat;
    constexpr int healthOfLevel = 5;

    Hero& hero = m_world.edit(id);
    const int before = hero.level;
    const int manaOfLevel = statIn(hero.stats, MostMana) > 0 ? 3 : 0;
    while (hero.level < Hero::highestLevel && hero.experience >= experienceFor(hero.level + 1)) {
        const int everyOther = ++hero.level % 2;
        addStats(hero.stats, statsWith({{Strength, 1},
                                        {Magic, 1},
                                        {Mobility, 1},
                                        {Dexterity, 1},
                                        {MostHealth, healthOfLevel},
                                        {MostMana, manaOfLevel},
                                        {MostAttack, 1},
                                        {LeastAttack, everyOther},
                                        {MostDefence, everyOther}}));
    }

    if (const int gained = hero.level - before; gained > 0) {
        say(translate("Dungeon", "%1 reaches level %2.").arg(m_world.adventure.shown(hero.name)).arg(hero.level));
        sound(event::SoundCue::LevelUp, m_world.party.sector);
        heal(id, gained * healthOfLevel);
        refresh(id, gained * manaOfLevel);
    }
}

void HeroRules::receive(ItemId item)
{
    const ItemKind* kind = m_world.adventure.itemKind(item);
    if (kind && kind->itemClass == ItemClass::Money) {
        changeMoney(std::max(0, kind->price));
    } else if (kind && kind->itemClass == ItemClass::Dust) {
        say(translate("Dungeon", "It crumbles away: %1.").arg(nameOf(m_world, item)));
    } else if (kind && m_world.pack.size() < World::mostThings) {
        m_world.pack.append(item);
        if (kind->itemClass == ItemClass::Rune)
            announce(GameEvent::RuneFound);
        say(translate("Dungeon", "Into the pack: %1.").arg(nameOf(m_world, item)));
    }
}

void HeroRules::changeMoney(int change)
{
    m_world.money = int(std::clamp<qint64>(qint64(m_world.money) + change, 0, script::largestNumber));
    if (change > 0)
        say(translate("Dungeon", "Coins gained: %1.").arg(change));
    else if (change < 0)
        say(translate("Dungeon", "Coins paid: %1.").arg(-qint64(change)));
}

} // namespace kostka::dungeon
