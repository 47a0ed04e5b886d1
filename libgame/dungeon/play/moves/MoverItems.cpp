#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/Programs.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/engine/Writings.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/moves/Mover.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {
namespace {

constexpr int roundsOfPotion = 20;
constexpr int partsForMeal = 5; ///< plain food heals one of this many parts of full health

Error notCarried()
{
    return {translate("Dungeon", "That is neither in the hand nor in the pack.")};
}

Error ofNoUse()
{
    return {translate("Dungeon", "Nothing would come of that.")};
}

QList<ItemId>& itemsInNicheAhead(Engine& engine)
{
    return std::ranges::find(engine.map().niches, engine.world().party, &Niche::side)->items;
}

} // namespace

Result<> Mover::giveUp(ItemId item)
{
    if (m_world.hand == item)
        m_world.hand.reset();
    else if (!m_world.pack.removeOne(item))
        return fail(notCarried());
    return {};
}

Result<> Mover::play(const move::Take& take)
{
    std::set<ItemPlace> shelves;
    for (const auto& [item, itemPlace] : withinReach(m_world)) {
        if (!take.item || (item == take.item && shelves.empty()))
            shelves.insert(itemPlace);
    }
    if (shelves.empty())
        return fail(translate("Dungeon", "There is nothing like that within reach."));

    // A niche's program or a plate may carry the party off, and with that the rest out of reach.
    const Place here = m_world.party;
    m_engine.sound(event::SoundCue::Take, here.sector);
    m_engine.announce(GameEvent::ItemPickedUp);
    for (const ItemPlace itemPlace : shelves) {
        if (m_world.party != here || !canReach(m_world, itemPlace))
            break;
        if (itemPlace == ItemPlace::Niche)
            takeFromNiche(take.item);
        else
            LooseItems(m_engine).pickUp(itemPlace == ItemPlace::Floor ? here.sector : *m_world.map().exitOf(here),
                                        take.item);
    }
    return {};
}

void Mover::takeFromNiche(std::optional<ItemId> only)
{
    QList<ItemId>& items = itemsInNicheAhead(m_engine);
    if (only)
        items.removeOne(*only);
    for (const ItemId item : only ? QList{*only} : std::exchange(items, {}))
        m_engine.receive(item);
    runProgram(m_engine, m_world.party, Trigger::NicheChanged);
}

Result<> Mover::play(const move::Drop& drop)
{
    const Place here = m_world.party;
    if (!canReach(m_world, drop.itemPlace))
        return fail(translate("Dungeon", "Nothing can be put there."));
    if (drop.itemPlace == ItemPlace::Niche && nicheAt(m_world.map(), here)->items.size() >= Niche::capacity)
        return fail(translate("Dungeon", "The niche is full."));
    if (auto given = giveUp(drop.item); !given)
        return given;

    m_engine.sound(event::SoundCue::Drop, here.sector);
    if (drop.itemPlace == ItemPlace::Niche) {
        itemsInNicheAhead(m_engine).append(drop.item);
        runProgram(m_engine, here, Trigger::NicheChanged);
    } else {
        LooseItems(m_engine).dropItem(drop.itemPlace == ItemPlace::Floor ? here : *m_world.map().facing(here),
                                      drop.item);
    }
    return {};
}

Result<> Mover::play(move::Throw thrown)
{
    return giveUp(thrown.item).and_then([&] { return actor({}); }).map([&](HeroId hero) {
        LooseItems(m_engine).launch(
            {.item = thrown.item, .place = m_world.party, .range = FlyingThing::rangeOfThrow, .thrower = hero});
    });
}

Result<> Mover::play(move::Hold hold)
{
    return giveUp(hold.item).map([&] {
        if (const auto held = std::exchange(m_world.hand, hold.item))
            m_world.pack.append(*held);
    });
}

Result<> Mover::play(move::Stow /*stow*/)
{
    if (!m_world.hand)
        return fail(translate("Dungeon", "The hand is empty."));

    m_world.pack.append(*std::exchange(m_world.hand, {}));
    return {};
}

Result<> Mover::play(const move::Equip& equip)
{
    const auto hasRoom = [&](Hero hero) {
        const auto takenOff = wear(m_world.adventure, hero, equip.item);
        return takenOff && takenOff->isEmpty();
    };
    const auto canWear = [&](Hero hero) { return wear(m_world.adventure, hero, equip.item).has_value(); };
    const auto hero = std::ranges::any_of(m_world.heroesUp(), [&](HeroId id) { return hasRoom(m_world.hero(id)); })
                          ? actor(equip.hero, hasRoom)
                          : actor(equip.hero, canWear);
    if (!hero)
        return fail(hero.error());

    return giveUp(equip.item)
        .and_then([&] { return wear(m_world.adventure, m_world.edit(*hero), equip.item); })
        .map([&](const QList<ItemId>& takenOff) {
            m_world.pack << takenOff;
            m_engine.refresh(*hero);
        });
}

Result<> Mover::play(const move::Unequip& unequip)
{
    const auto hero = actor(unequip.hero, [&](const Hero& each) { return each.equipment.contains(unequip.item); });
    if (!hero)
        return fail(hero.error());
    if (!m_world.edit(*hero).equipment.removeOne(unequip.item))
        return fail(translate("Dungeon", "%1 does not wear that.").arg(nameOf(m_world, *hero)));

    m_world.pack.append(unequip.item);
    m_engine.refresh(*hero);
    return {};
}

Result<> Mover::play(const move::Use& use)
{
    if (m_world.hand != use.item && !m_world.pack.contains(use.item))
        return fail(notCarried());
    if (auto target = checkTarget(use.target); !target)
        return target;

    // A copy, since programs add kinds.
    const ItemKind kind = *m_world.adventure.itemKind(use.item);
    if (m_world.adventure.book(BookId(kind.book))) {
        Writings(m_engine).openBook(BookId(kind.book));
        return {};
    }

    switch (kind.itemClass) {
    case ItemClass::Potion:
    case ItemClass::Water:
    case ItemClass::Food: return consume(use, kind);
    case ItemClass::Wand: return castFromWand(use, kind);
    case ItemClass::Rune: return learnRune(use, kind);
    case ItemClass::WrittenScroll: m_engine.say(m_world.adventure.shown(kind.description)); return {};
    default: return holdToSide(use.item, kind);
    }
}

Result<> Mover::consume(const move::Use& use, const ItemKind& kind)
{
    const auto giver = actor(use.hero);
    if (!giver)
        return fail(giver.error());

    const Someone target = use.target.value_or(*giver);
    if (!std::holds_alternative<HeroId>(target))
        return fail(ofNoUse());
    const auto hero = std::get<HeroId>(target);

    // Changes to the maximum stats restore that much at once. Any other change lasts for a while.
    Stats changes = kind.statChanges;
    const auto taken = [&](Stat stat) { return std::exchange(changes[size_t(stat)], 0); };
    int health = taken(Stat::MostHealth);
    const int mana = taken(Stat::MostMana);
    int stamina = taken(Stat::MostStamina);

    const bool casts = m_engine.scripts().find(ScriptKind::Spell, ScriptId(kind.spell)) != nullptr;
    if (kind.statChanges == Stats() && !casts) {
        const Stats stats = statsOf(m_world.adventure, m_world.hero(hero));
        stamina = statIn(stats, Stat::MostStamina);
        health = kind.itemClass == ItemClass::Water ? 0 : std::max(1, statIn(stats, Stat::MostHealth) / partsForMeal);
    }

    m_engine.sound(event::SoundCue::Drink, m_world.party.sector);
    m_engine.say(translate("Dungeon", "Used up: %1.").arg(nameOf(m_world, use.item)));
    if (changes != Stats())
        fight::addEffect(m_engine, hero, {kind.name, roundsOfPotion, changes});
    m_engine.refresh(hero, mana, stamina);
    if (health < 0)
        m_engine.hurt(hero, -health);
    else
        m_engine.heal(hero, health);

    return giveUp(use.item).and_then([&] {
        const HeroId caster = m_world.hero(hero).isUp() ? hero : *giver;
        return casts && !m_world.isOver() ? fight::castFromItem(m_engine, caster, ScriptId(kind.spell), hero)
                                          : Result<>();
    });
}

/// Each cast draws the spell's cost from the wand. It crumbles when it cannot pay for another.
Result<> Mover::castFromWand(const move::Use& use, const ItemKind& kind)
{
    const script::Compiled* spell = m_engine.scripts().find(ScriptKind::Spell, ScriptId(kind.spell));
    if (!spell)
        return fail(ofNoUse());
    const auto hero = actor(use.hero);
    if (!hero)
        return fail(hero.error());

    const int cost = std::max(1, spell->header.cost);
    const bool isSpent = (m_world.drawnMana[use.item] += cost) + cost > kind.mana;
    if (isSpent) {
        m_world.drawnMana.erase(use.item);
        m_engine.say(translate("Dungeon", "Used up: %1.").arg(nameOf(m_world, use.item)));
    }
    return (isSpent ? giveUp(use.item) : Result<>()).and_then([&] {
        return fight::castFromItem(m_engine, *hero, spell->id, use.target);
    });
}

Result<> Mover::learnRune(const move::Use& use, const ItemKind& kind)
{
    const ScriptId spell(kind.spell);
    if (!m_world.adventure.script(ScriptKind::Spell, spell))
        return holdToSide(use.item, kind);

    const auto hero = actor(use.hero, [&](const Hero& each) {
        return statIn(each.stats, Stat::MostMana) > 0 && !each.spells.contains(spell);
    });
    if (!hero)
        return fail(hero.error());
    if (m_world.hero(*hero).spells.contains(spell))
        return fail(ofNoUse());

    m_engine.teach(*hero, spell);
    return giveUp(use.item);
}

Result<> Mover::holdToSide(ItemId item, const ItemKind& kind)
{
    const Place here = m_world.party;
    const auto fluteAhead = SectorType(int(SectorType::FluteNorth) + int(here.direction));
    if (kind.itemClass == ItemClass::Special && m_world.map().sector(here.sector).type == fluteAhead) {
        m_engine.sound(event::SoundCue::Flute, here.sector);
        Hooks(m_engine).playTune();
    }

    const bool wasHeld = m_world.hand == item;
    return play(move::Hold{item}).map([&] {
        Walking(m_engine).operate(m_world.party);
        if (!wasHeld && m_world.hand == item)
            m_world.pack.append(*std::exchange(m_world.hand, {}));
    });
}

} // namespace kostka::dungeon
