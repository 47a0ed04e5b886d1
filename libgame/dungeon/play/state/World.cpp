#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {
namespace {

bool areAllKnown(const Adventure& adventure, const QList<ItemId>& items)
{
    return std::ranges::all_of(items, [&](ItemId item) { return adventure.itemKind(item) != nullptr; });
}

bool machineryFits(const Map& map, const MovingParts& machinery)
{
    return std::ranges::all_of(machinery.animated,
                               [&](Place place) { return place.sector == nowhere || map.has(place.sector); });
}

bool stateFits(const World& world, const Map& map, const MapState& state)
{
    const auto monsterFits = [&](const Monster& monster) {
        return monster.id.value > 0 && monster.id <= world.lastMonsterId && map.has(monster.place.sector) &&
               world.adventure.monsterKind(map, monster.kind);
    };
    const auto thingFits = [&](const FlyingThing& thing) {
        return map.has(thing.place.sector) && world.adventure.itemKind(thing.item) &&
               (!thing.thrower || world.has(*thing.thrower) ||
                (&state != &world.here() && thing.thrower->value < world.partySize()));
    };

    return machineryFits(map, state.parked) && std::ranges::all_of(state.monsters, monsterFits) &&
           std::ranges::adjacent_find(state.monsters, std::greater_equal(), &Monster::id) == state.monsters.end() &&
           std::ranges::all_of(state.flying, thingFits);
}

Result<> validateMonsters(const World& world)
{
    for (MapId id; id.value < world.mapStates.size(); ++id.value) {
        const Map& map = world.adventure.map(id);
        const auto isOnMap = [&](SectorId sector) { return sector == nowhere || map.has(sector); };

        for (const Monster& monster : world.mapStates[id.value].monsters + world.mapStates[id.value].reviving) {
            if (!world.adventure.monsterKind(map, monster.kind) || monster.health < 1 ||
                !map.has(monster.home.sector) || !isOnMap(monster.goal) || !isOnMap(monster.lastSeen))
                return fail(translate("Dungeon", "Monster %1 does not fit its map.").arg(monster.id.value));
        }
    }
    return {};
}

bool fightersMatchRing(const World& world, const Fight& fight)
{
    std::set<Someone> people;
    std::set<combat::CombatantId> places;
    for (const auto& [id, who] : fight.fighters) {
        const combat::Combatant* combatant = fight.ring.find(id);
        const auto* hero = std::get_if<HeroId>(&who);
        if (!combatant || combatant->stance != combat::Stance::Normal || !people.insert(who).second ||
            !places.insert(id).second ||
            (hero ? !world.has(*hero) : !world.find(std::get<MonsterId>(who)) || combatant->isDefeated()))
            return false;
    }

    const auto enemies =
        std::ranges::count_if(people, [](Someone who) { return std::holds_alternative<MonsterId>(who); });
    return enemies > 0 && fight.fighters.size() == world.heroes.size() + enemies &&
           fight.fighters.size() == fight.ring.combatants.size();
}

/// A dungeon's fights use only some of the tracker's features. Returns whether the ring keeps to those.
bool isPlainRing(const combat::Encounter& ring)
{
    const auto isTimed = [](const combat::Effect& effect) {
        return effect.rounds && !effect.until && effect.kind != combat::EffectKind::Lair;
    };
    return ring.rules == combat::Rules::Generic && ring.hasStarted() == ring.acting.has_value() &&
           std::ranges::all_of(ring.effects, isTimed);
}

Result<> validateShopAndJournal(const World& world)
{
    const Adventure& adventure = world.adventure;
    const auto entryFits = [&](const StoryEntry& entry) {
        return entry.map.value < adventure.maps.size() && (entry.quest == QuestId() || adventure.quest(entry.quest));
    };
    if (!std::ranges::all_of(world.story, entryFits))
        return fail(misfitIn("story"));
    if (!std::ranges::all_of(world.booksRead, [&](BookId id) { return adventure.book(id) != nullptr; }))
        return fail(misfitIn("books_read"));
    if (world.book && !world.booksRead.contains(*world.book))
        return fail(misfitIn("book"));
    if (world.shop && !adventure.shop(*world.shop))
        return fail(misfitIn("shop"));
    return {};
}

Result<> validateFight(const World& world)
{
    if (!world.fight)
        return {};
    if (auto sound = world.fight->ring.validate(); !sound)
        return sound;
    if (!isPlainRing(world.fight->ring) || !fightersMatchRing(world, *world.fight))
        return fail(translate("Dungeon", "The fight does not fit the party and the monsters."));
    return {};
}

} // namespace

Error misfitIn(const char* field)
{
    return Error{translate("Dungeon", "This does not fit the rest of the saved game.")}.under(field);
}

bool Speech::operator==(const Speech& other) const
{
    return speaker.toString() == other.speaker.toString() && words.toString() == other.words.toString();
}

Monster& World::edit(MonsterId id)
{
    return *std::ranges::lower_bound(here().monsters, id, {}, &Monster::id);
}

const Monster* World::find(MonsterId id) const
{
    const auto found = std::ranges::lower_bound(here().monsters, id, {}, &Monster::id);
    return found != here().monsters.end() && found->id == id ? &*found : nullptr;
}

std::vector<HeroId> World::heroesUp() const
{
    std::vector<HeroId> ids;
    for (HeroId id; has(id); ++id.value) {
        if (hero(id).isUp())
            ids.push_back(id);
    }
    return ids;
}

qsizetype World::partySize() const
{
    qsizetype size = heroes.size();
    for (const WaitingGroup& group : waiting)
        size += group.heroes.size();
    return size;
}

Result<> World::validate() const
{
    if (mapIndex >= adventure.maps.size() ||
        std::ranges::any_of(adventure.maps, [](const Map& each) { return each.sectors.isEmpty(); }))
        return fail(misfitIn("map"));
    if (!map().has(party.sector))
        return fail(misfitIn("party"));
    if (!machineryFits(map(), *this))
        return fail(misfitIn("animated"));

    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        if (mapStates.size() != adventure.maps.size() || !stateFits(*this, adventure.map(id), mapStates[id.value]))
            return fail(misfitIn("map_states"));
    }

    const auto wearsKnownItems = [&](const Hero& each) { return areAllKnown(adventure, each.equipment); };
    if (heroes.isEmpty() || alive == heroesUp().empty() || !std::ranges::all_of(heroes, wearsKnownItems))
        return fail(misfitIn("heroes"));
    for (const WaitingGroup& group : waiting) {
        if (!map().has(group.place.sector) || partySize() > HeroKind::largestParty ||
            std::ranges::none_of(group.heroes, &Hero::isUp) || !std::ranges::all_of(group.heroes, wearsKnownItems))
            return fail(misfitIn("waiting"));
    }
    if (!areAllKnown(adventure, pack))
        return fail(misfitIn("pack"));
    if (hand && !adventure.itemKind(*hand))
        return fail(misfitIn("hand"));
    if (auto sound = validateShopAndJournal(*this); !sound)
        return sound;
    if (isTalking() != (conversation && !conversation->answers.isEmpty()))
        return fail(misfitIn("conversation"));

    return validateMonsters(*this).and_then([&] { return validateFight(*this); });
}

} // namespace kostka::dungeon
