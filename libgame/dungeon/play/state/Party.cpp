#include "libgame/dungeon/play/state/Party.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

bool isWeapon(const ItemKind& kind)
{
    using enum ItemClass;
    return (kind.slot == Slot::Hand || kind.slot == Slot::BothHands) &&
           (kind.itemClass == Melee || kind.itemClass == Thrown || kind.itemClass == Ranged);
}

/// Whether the two can never be worn together. Of two hands, one is for a weapon and one for anything else.
bool excludes(const ItemKind& one, const ItemKind& other)
{
    const auto isInHands = [](const ItemKind& kind) { return kind.slot == Slot::Hand || kind.slot == Slot::BothHands; };
    if (one.slot == Slot::Hand && other.slot == Slot::Hand)
        return isWeapon(one) == isWeapon(other);
    return (isInHands(one) && isInHands(other)) || (one.slot == other.slot && one.slot != Slot::Ring);
}

} // namespace

Description<Hero> Hero::describe()
{
    const Codec<int> amount = codec::number(0, script::largestNumber);
    return Description<Hero>()
        .stored("name", &Hero::name, codec::words())
        .stored("portrait", &Hero::portrait, codec::words())
        .stored("stats", &Hero::stats, codec::array<24>(codec::number(-script::largestNumber, script::largestNumber)))
        .stored("woman", &Hero::isWoman, codec::flag())
        .stored("health", &Hero::health, amount)
        .stored("mana", &Hero::mana, amount)
        .stored("stamina", &Hero::stamina, amount)
        .stored("experience", &Hero::experience, amount)
        .stored("level", &Hero::level, codec::number(1, highestLevel))
        .stored("equipment", &Hero::equipment, codec::list(itemCodec()))
        .stored("spells", &Hero::spells, codec::list(scriptIdCodec()))
        .stored("rank", &Hero::rank, rankCodec())
        .stored("effects", &Hero::effects, codec::list(codec::record<LastingEffect>()));
}

Hero heroFrom(const Adventure& adventure, const HeroKind& kind, QList<ItemId>& pack)
{
    Hero hero{.name = kind.name,
              .portrait = kind.portrait,
              .stats = kind.stats,
              .spells = kind.spells,
              .rank = kind.rank,
              .isWoman = kind.isWoman};
    for (const ItemId item : kind.equipment) {
        if (adventure.itemKind(item))
            pack << wear(adventure, hero, item).value_or(QList{item});
    }

    const Stats stats = statsOf(adventure, hero);
    hero.health = std::max(1, statIn(stats, Stat::MostHealth));
    hero.mana = std::max(0, statIn(stats, Stat::MostMana));
    hero.stamina = std::max(0, statIn(stats, Stat::MostStamina));
    return hero;
}

Stats statsOf(const Adventure& adventure, const Hero& hero)
{
    const auto counts = [&](const ItemKind& kind) {
        const ItemKind* weapon = kind.slot == Slot::Arrow ? weaponOf(adventure, hero) : nullptr;
        return kind.slot != Slot::Arrow || (weapon && weapon->itemClass == ItemClass::Ranged);
    };

    Stats stats = hero.stats;
    for (const ItemId item : hero.equipment) {
        if (const ItemKind* kind = adventure.itemKind(item); kind && counts(*kind))
            addStats(stats, kind->statChanges);
    }
    for (const LastingEffect& lasting : hero.effects)
        addStats(stats, lasting.effect.statChanges);
    return stats;
}

QList<ItemId> wornIn(const Adventure& adventure, const Hero& hero, Slot slot)
{
    QList<ItemId> worn = hero.equipment;
    worn.removeIf([&](ItemId item) { return !adventure.itemKind(item) || adventure.itemKind(item)->slot != slot; });
    return worn;
}

const ItemKind* weaponOf(const Adventure& adventure, const Hero& hero)
{
    for (const ItemId item : hero.equipment) {
        if (const ItemKind* kind = adventure.itemKind(item); kind && isWeapon(*kind))
            return kind;
    }
    return nullptr;
}

Result<QList<ItemId>> wear(const Adventure& adventure, Hero& hero, ItemId item)
{
    constexpr int mostRings = 2;

    const ItemKind* kind = adventure.itemKind(item);
    if (!kind || kind->slot == Slot::None || kind->slot > Slot::Arrow)
        return fail(translate("Dungeon", "That cannot be worn or wielded."));

    for (size_t i = 0; i < kind->leastStats.size(); ++i) {
        if (kind->leastStats[i] > 0 && hero.stats[i] < kind->leastStats[i])
            return fail(
                translate("Dungeon", "%1 lacks the strength or the skill for that.").arg(adventure.shown(hero.name)));
    }

    QList<ItemId> takenOff;
    for (const ItemId worn : std::as_const(hero.equipment)) {
        if (const ItemKind* other = adventure.itemKind(worn); other && excludes(*kind, *other))
            takenOff << worn;
    }
    if (const QList<ItemId> rings = wornIn(adventure, hero, Slot::Ring);
        kind->slot == Slot::Ring && rings.size() >= mostRings)
        takenOff << rings.first();

    for (const ItemId worn : std::as_const(takenOff))
        hero.equipment.removeOne(worn);
    hero.equipment << item;
    return takenOff;
}

int rollBetween(Random& random, int least, int most)
{
    const auto bounded = [](int number) { return std::clamp(number, 0, script::largestNumber); };
    const int low = bounded(std::min(least, most));
    const int high = bounded(std::max(least, most));
    return low == high ? low : random.between(low, high);
}

int pastDefence(Random& random, const Stats& defender, int amount)
{
    return std::max(
        0, amount - rollBetween(random, statIn(defender, Stat::LeastDefence), statIn(defender, Stat::MostDefence)));
}

int resistanceTo(const Stats& defender, script::Element element)
{
    if (element == script::Element::None)
        return 0;

    const auto resistance = Stat(int(Stat::FireResistance) + int(element) - int(script::Element::Fire));
    return std::clamp(statIn(defender, resistance), -100, 100);
}

Effectiveness effectivenessOf(const Stats& defender, script::Element element)
{
    const int resistance = resistanceTo(defender, element);
    if (resistance <= 0)
        return resistance < 0 ? Effectiveness::Weak : Effectiveness::Normal;
    return resistance < 100 ? Effectiveness::Resisted : Effectiveness::Immune;
}

script::Element attackElementOf(const Stats& attacker)
{
    if (statIn(attacker, Stat::LeastMagicAttack) <= 0 && statIn(attacker, Stat::MostMagicAttack) <= 0)
        return script::Element::None;
    return script::Element(int(script::Element::Fire) + std::clamp(statIn(attacker, Stat::AttackElement), 0, 4));
}

int pastResistance(const Stats& defender, int amount, script::Element element)
{
    return int(qint64(amount) * (100 - resistanceTo(defender, element)) / 100);
}

} // namespace kostka::dungeon
