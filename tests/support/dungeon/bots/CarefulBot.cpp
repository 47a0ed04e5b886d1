#include "tests/support/dungeon/bots/CarefulBot.h"

#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Compiler.h"

#include <algorithm>

namespace kostka::test {

using namespace dungeon;

namespace {

/// One number for what an item's tooltip compares.
int worthInFight(const Adventure& adventure, const Hero& hero)
{
    using enum Stat;
    const Stats stats = statsOf(adventure, hero);
    const auto sum = [&](Stat least, Stat most) { return statIn(stats, least) + statIn(stats, most); };

    const ItemKind* weapon = weaponOf(adventure, hero);
    const bool isInFront = hero.rank == Rank::Front;
    const bool canStrike = isInFront || (weapon && (weapon->hasReach || weapon->itemClass == ItemClass::Ranged));
    const int offence = 4 * (sum(LeastAttack, MostAttack) + sum(LeastMagicAttack, MostMagicAttack)) +
                        8 * statIn(stats, ExtraDamage) + 2 * statIn(stats, Strength);

    return (canStrike ? offence : 0) + (isInFront ? 6 : 2) * sum(LeastDefence, MostDefence) +
           statIn(stats, MostHealth) + statIn(stats, Mobility) + (hero.spells.isEmpty() ? 0 : statIn(stats, MostMana)) +
           sum(FireResistance, WaterResistance) / 20;
}

} // namespace

void CarefulBot::prepare()
{
    if (world().shop)
        trade();
    if (world().pack == m_packWhenFitted)
        return;

    while (!world().fight && fitOutOnce()) {
    }
    if (!world().fight)
        m_packWhenFitted = world().pack;
}

bool CarefulBot::isWorn(HeroId hero) const
{
    return Bot::isWorn(hero) || shareLeft(hero, world().hero(hero).mana, Stat::MostMana) < 70;
}

CarefulBot::BestWearer CarefulBot::bestWearer(ItemId item) const
{
    const Adventure& adventure = world().adventure;
    const ItemKind& kind = *adventure.itemKind(item);

    BestWearer best;
    for (const HeroId id : world().heroesUp()) {
        const Hero& hero = world().hero(id);
        Hero fitted = hero;

        int gain = 0;
        if (kind.itemClass == ItemClass::Rune)
            gain = hero.spells.contains(ScriptId(kind.spell)) ? 0 : statIn(hero.stats, Stat::MostMana) / 4;
        else if (kind.slot != Slot::None && kind.itemClass != ItemClass::Thrown && wear(adventure, fitted, item))
            gain = worthInFight(adventure, fitted) - worthInFight(adventure, hero);

        if (gain > best.gain)
            best = {id, gain};
    }
    return best;
}

bool CarefulBot::fitOutOnce()
{
    if (world().pack.isEmpty())
        return false;

    const ItemId item = std::ranges::max(world().pack, {}, [&](ItemId each) { return bestWearer(each).gain; });
    const auto [hero, gain] = bestWearer(item);
    if (gain == 0)
        return false;
    return world().adventure.itemKind(item)->itemClass == ItemClass::Rune ? tryTo(move::Use{item, hero})
                                                                          : tryTo(move::Equip{item, hero});
}

/// Sells what it has no use for, buys a few potions, and then the best that it can pay for.
void CarefulBot::trade()
{
    constexpr int potionsWanted = 3;

    for (const ItemId item : QList(world().pack)) {
        if (!isHealingPotion(item) && bestWearer(item).gain == 0)
            tryTo(move::Sell{item});
    }

    std::vector<ItemId> wares;
    for (const Ware& ware : world().adventure.shop(*world().shop)->wares)
        wares.push_back(ware.item);
    std::ranges::stable_sort(wares, std::greater(), [&](ItemId item) { return bestWearer(item).gain; });

    const auto heals = [&](ItemId item) { return isHealingPotion(item); };
    if (const auto potion = std::ranges::find_if(wares, heals); potion != wares.end()) {
        while (std::ranges::count_if(world().pack, heals) < potionsWanted && tryTo(move::Buy{*potion})) {
        }
    }
    for (const ItemId item : wares) {
        if (bestWearer(item).gain > 0)
            tryTo(move::Buy{item});
    }
}

bool CarefulBot::spellDoes(ScriptId spell, script::Op op) const
{
    const script::Compiled* compiled = game().scripts().find(ScriptKind::Spell, spell);
    return compiled && std::ranges::count(compiled->code, op, &script::Instruction::op) > 0;
}

bool CarefulBot::isHealingPotion(ItemId item) const
{
    const ItemKind& kind = *world().adventure.itemKind(item);
    return kind.itemClass == ItemClass::Potion &&
           (statIn(kind.statChanges, Stat::MostHealth) > 0 || spellDoes(ScriptId(kind.spell), script::Op::Heal));
}

void CarefulBot::takeTurn(HeroId hero)
{
    if (!heal(hero) && !strengthenParty(hero) && !strike(hero))
        Bot::takeTurn(hero);
}

bool CarefulBot::heal(HeroId hero)
{
    constexpr int badlyHurt = 45;
    constexpr int nearlyDown = 25;

    const HeroId worst = std::ranges::min(party(), {}, [&](HeroId id) { return healthLeft(id); });
    if (healthLeft(worst) >= badlyHurt)
        return false;

    for (const CastableSpell& spell : game().spellsOf(hero)) {
        if (spell.canBeCast && spellDoes(spell.id, script::Op::Heal) && tryTo(move::Cast{spell.id, hero, worst}))
            return true;
    }

    const auto potion = std::ranges::find_if(world().pack, [&](ItemId item) { return isHealingPotion(item); });
    return healthLeft(worst) < nearlyDown && potion != world().pack.end() && tryTo(move::Use{*potion, hero, worst});
}

/// Only before a long fight.
bool CarefulBot::strengthenParty(HeroId hero)
{
    const int ownHealth = statIn(world().hero(hero).stats, Stat::MostHealth);
    const auto isStrengthened = [](const Hero& each) {
        return std::ranges::any_of(each.effects, [](const LastingEffect& lasting) {
            return std::ranges::any_of(lasting.effect.statChanges, [](int change) { return change > 0; });
        });
    };
    if (healthOfEnemies() < 2 * ownHealth || std::ranges::any_of(world().heroes, isStrengthened))
        return false;

    return std::ranges::any_of(game().spellsOf(hero), [&](const CastableSpell& spell) {
        return spell.canBeCast && spell.header.target == script::Target::Party &&
               spellDoes(spell.id, script::Op::AddEffect) && tryTo(move::Cast{spell.id, hero});
    });
}

/// With the weapon or the spell that has done most against this kind. One that is untried goes first.
bool CarefulBot::strike(HeroId hero)
{
    constexpr int untried = 1000;
    constexpr int manaKeptByHealer = 50;

    const QList<CastableSpell> spells = game().spellsOf(hero);
    const bool savesMana =
        shareLeft(hero, world().hero(hero).mana, Stat::MostMana) < manaKeptByHealer &&
        std::ranges::any_of(spells, [&](const CastableSpell& each) { return spellDoes(each.id, script::Op::Heal); });

    const std::optional<MonsterId> inReach = fight::likelyTarget(world(), hero);
    std::vector<ScriptId> choices(inReach ? 1 : 0);
    for (const CastableSpell& spell : spells) {
        if (spell.canBeCast && !savesMana && spellDoes(spell.id, script::Op::Damage))
            choices.push_back(spell.id);
    }

    const Monster target = *world().find(inReach.value_or(fight::enemiesOf(world()).front()));
    const auto expected = [&](ScriptId spell) -> int& {
        return m_damage.try_emplace({target.kind, hero, spell}, untried).first->second;
    };
    std::ranges::stable_sort(choices, std::greater(), expected);

    const int before = healthOfEnemies();
    for (const ScriptId spell : choices) {
        if (!(spell == ScriptId() ? tryTo(move::Attack{hero}) : tryTo(move::Cast{spell, hero, target.id})))
            continue;

        // A killing blow shows only the least that it can do.
        const int done = std::max(0, before - healthOfEnemies());
        int& damage = expected(spell);
        if (damage == untried)
            damage = world().find(target.id) ? done : 2 * done;
        else if (world().find(target.id))
            damage = (2 * damage + done + 1) / 3;
        return true;
    }
    return false;
}

int CarefulBot::healthOfEnemies() const
{
    int health = 0;
    for (const MonsterId id : fight::enemiesOf(world()))
        health += world().find(id)->health;
    return health;
}

} // namespace kostka::test
