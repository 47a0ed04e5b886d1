#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {
namespace {

constexpr int edgeOfSector = FlyingThing::sectorDepth / 2;

} // namespace

void LooseItems::dropItem(Place corner, ItemId item)
{
    const auto bottom = Floors(m_engine).bottomOf(corner.sector);
    if (!bottom || *bottom == nowhere || m_world.map().sector(*bottom).isDeadlyTeleport() ||
        !m_world.adventure.itemKind(item))
        return;

    // Nobody can stand on stairs or a teleport, so what falls there goes where they lead.
    corner.sector = *bottom;
    if (const Sector& sector = m_world.map().sector(*bottom);
        sector.hasFifthExit() && m_world.map().has(sector.target.sector))
        corner.sector = sector.target.sector;

    if (m_world.map().sector(corner.sector).type == SectorType::Water) {
        sound(event::SoundCue::Splash, corner.sector);
        return;
    }

    QList<Pile>& piles = map().piles;
    const auto found = std::ranges::find(piles, corner, &Pile::corner);
    (found == piles.end() ? piles.emplace_back(Pile{corner}) : *found).items.append({item});
    Floors(m_engine).weighPlate(corner.sector);
}

void LooseItems::dropMoney(Place corner, int amount)
{
    if (amount <= 0)
        return;
    if (const auto coins = uniqueItem({.itemClass = ItemClass::Money, .price = amount}))
        dropItem(corner, *coins);
}

/// Adds the kind to the world's own copy of the adventure, once.
std::optional<ItemId> LooseItems::uniqueItem(const ItemKind& kind)
{
    QList<ItemKind>& kinds = m_world.adventure.itemKinds;
    if (const qsizetype index = kinds.indexOf(kind); index >= 0)
        return ItemId(int(index));
    if (kinds.size() >= World::mostThings)
        return std::nullopt;

    kinds.append(kind);
    return ItemId(int(kinds.size()) - 1);
}

/// A container comes with its contents.
QList<ItemId> LooseItems::lift(SectorId id, std::optional<ItemId> only)
{
    QList<ItemId> lifted;
    for (Pile& pile : map().piles) {
        if (pile.corner.sector != id)
            continue;

        for (const PlacedItem& placed : std::exchange(pile.items, {})) {
            if (!only || (placed.kind == only && lifted.isEmpty()))
                lifted << placed.kind << placed.contents;
            else
                pile.items << placed;
        }
    }
    map().piles.removeIf([&](const Pile& pile) { return pile.corner.sector == id && pile.items.isEmpty(); });
    return lifted;
}

QList<ItemId> LooseItems::clearFloor(SectorId id)
{
    const QList<ItemId> items = lift(id, std::nullopt);
    Floors(m_engine).weighPlate(id);
    return items;
}

void LooseItems::pickUp(SectorId id, std::optional<ItemId> only)
{
    for (const ItemId item : lift(id, only))
        receive(item);
    Floors(m_engine).weighPlate(id);
}

void LooseItems::launch(FlyingThing thing)
{
    if (!m_world.adventure.itemKind(thing.item) || thing.place.sector == nowhere ||
        m_world.here().flying.size() >= World::mostThings)
        return;

    thing.depth = std::clamp(thing.depth, -edgeOfSector, edgeOfSector - 1);
    thing.speed = std::clamp(thing.speed, FlyingThing::slowest, FlyingThing::fastest);
    m_world.here().flying.append(thing);
    sound(event::SoundCue::Throw, thing.place.sector);
}

/// Returns whether it is still in the air. It meets whoever is in a sector as it passes the middle.
bool LooseItems::fly(FlyingThing& thing)
{
    const Map& present = m_world.map();
    const bool wasBeforeMiddle = thing.depth < 0;
    thing.depth += thing.speed;

    bool stops = false;
    if (thing.depth >= edgeOfSector) {
        const auto next = present.exitOf(thing.place);
        stops = !next || thing.range <= 0 || present.side(thing.place).flags.testFlag(SideFlag::BlocksThings);
        if (!stops) {
            thing.place.sector = *next;
            thing.depth -= FlyingThing::sectorDepth;
            --thing.range;
        }
    } else if (wasBeforeMiddle && thing.depth >= 0) {
        const bool isCaught = present.sector(thing.place.sector).isTeleport();
        stops = m_engine.creatures().intercept(m_engine, thing) || hitsParty(thing) || isCaught || thing.range == 0;
    }

    if (stops)
        land(thing);
    return !stops;
}

bool LooseItems::hitsParty(const FlyingThing& thing)
{
    if (thing.thrower || thing.place.sector != m_world.party.sector || m_world.isOver())
        return false;

    using enum Stat;
    Random& random = m_world.random;
    const std::vector<HeroId> up = m_world.heroesUp();
    const HeroId victim = up[size_t(random.below(int(up.size())))];
    const Stats defender = statsOf(m_world.adventure, m_world.hero(victim));
    const Stats blow = m_world.adventure.itemKind(thing.item)->statChanges;
    const auto element = script::Element(std::clamp(statIn(blow, AttackElement), 0, 4) + int(script::Element::Fire));

    const int plain = rollBetween(random, statIn(blow, LeastAttack), statIn(blow, MostAttack));
    const int magical = rollBetween(random, statIn(blow, LeastMagicAttack), statIn(blow, MostMagicAttack));
    sound(event::SoundCue::Hit, thing.place.sector);
    hurt(victim, pastDefence(random, defender, plain) + pastResistance(defender, magical, element));
    return true;
}

/// Nobody can step where a talker stands, so a thrown item bounces back from there.
Place LooseItems::shortOfTalkers(Place landing) const
{
    for (int left = FlyingThing::rangeOfThrow; m_engine.creatures().hasTalker(m_world, landing.sector); --left) {
        const auto before = m_world.map().exitOf({landing.sector, opposite(landing.direction)});
        if (!before || left == 0)
            return m_world.party;
        landing.sector = *before;
    }
    return landing;
}

void LooseItems::land(const FlyingThing& thing)
{
    const ItemKind& kind = *m_world.adventure.itemKind(thing.item);
    const auto isAlike = [&](const Pile& pile) {
        return pile.corner.sector == thing.place.sector && pile.items.contains(PlacedItem{thing.item});
    };

    // A trap that shoots for ever leaves one dart, and not a heap.
    const bool remains = !kind.breaksOnImpact && !kind.existsOnlyInUse &&
                         (thing.thrower || std::ranges::none_of(m_world.map().piles, isAlike));
    sound(event::SoundCue::Drop, thing.place.sector);
    if (remains)
        dropItem(thing.thrower ? shortOfTalkers(thing.place) : thing.place, thing.item);
    if (thing.thrower)
        m_engine.creatures().makeNoise(m_engine, thing.place.sector);
}

} // namespace kostka::dungeon
