#include "libgame/dungeon/edit/Contents.h"

namespace kostka::dungeon {

std::vector<PlacedThing> thingsIn(const Map& map, SectorId id)
{
    using enum PlacedThing::Whereabouts;
    std::vector<PlacedThing> things;

    for (qsizetype i = 0; i < map.monsters.size(); ++i) {
        if (const PlacedMonster& monster = map.monsters[i]; monster.place.sector == id)
            things.push_back({Monster, monster.place.direction, monster.kind, i});
    }

    for (qsizetype i = 0; i < map.piles.size(); ++i) {
        const Pile& pile = map.piles[i];
        for (qsizetype j = 0; pile.corner.sector == id && j < pile.items.size(); ++j) {
            things.push_back({Floor, pile.corner.direction, pile.items[j].kind, i, j});
            for (qsizetype k = 0; k < pile.items[j].contents.size(); ++k)
                things.push_back({Container, pile.corner.direction, pile.items[j].contents[k], i, j, k});
        }
    }

    for (qsizetype i = 0; i < map.niches.size(); ++i) {
        const auto& niche = map.niches[i];
        for (qsizetype j = 0; niche.side.sector == id && j < niche.items.size(); ++j)
            things.push_back({Niche, niche.side.direction, niche.items[j], i, j});
    }
    return things;
}

void removeThing(Map& map, const PlacedThing& thing)
{
    switch (thing.whereabouts) {
    case PlacedThing::Whereabouts::Monster: map.monsters.removeAt(thing.holder); break;
    case PlacedThing::Whereabouts::Niche: map.niches[thing.holder].items.removeAt(thing.item); break;
    case PlacedThing::Whereabouts::Container:
        map.piles[thing.holder].items[thing.item].contents.removeAt(thing.content);
        break;
    case PlacedThing::Whereabouts::Floor:
        map.piles[thing.holder].items.removeAt(thing.item);
        if (map.piles[thing.holder].items.isEmpty())
            map.piles.removeAt(thing.holder);
    }
}

bool hasLooseThings(const Map& map, SectorId id)
{
    return std::ranges::any_of(thingsIn(map, id), [](const PlacedThing& thing) {
        return thing.whereabouts != PlacedThing::Whereabouts::Niche;
    });
}

void removeLooseThings(Map& map, SectorId id)
{
    map.monsters.removeIf([&](const PlacedMonster& monster) { return monster.place.sector == id; });
    map.piles.removeIf([&](const Pile& pile) { return pile.corner.sector == id; });
}

void placeItem(Map& map, Place corner, ItemId item)
{
    if (const auto pile = std::ranges::find(map.piles, corner, &Pile::corner); pile != map.piles.end())
        pile->items.append({item});
    else
        map.piles.append({corner, {{item}}});
}

Result<> shelveItem(Map& map, Place side, ItemId item)
{
    const auto niche = std::ranges::find(map.niches, side, &Niche::side);
    if (niche == map.niches.end())
        return fail(translate("Dungeon", "This side has no niche."));
    if (niche->items.size() >= Niche::capacity)
        return fail(translate("Dungeon", "A niche holds at most eight items."));

    niche->items.append(item);
    return {};
}

Result<> packItem(Map& map, const PlacedThing& container, ItemId item)
{
    if (!container.canHoldItems())
        return fail(translate("Dungeon", "Only an item on the floor can hold others."));

    map.piles[container.holder].items[container.item].contents.append(item);
    return {};
}

void placeMonster(Map& map, Place place, MonsterKindId kind)
{
    map.monsters.removeIf([&](const PlacedMonster& monster) { return monster.place.sector == place.sector; });
    map.monsters.append({kind, place});
}

const Niche* nicheAt(const Map& map, Place place)
{
    const auto found = std::ranges::find(map.niches, place, &Niche::side);
    return found == map.niches.end() ? nullptr : &*found;
}

Result<> placeNiche(Map& map, Place place)
{
    if (!map.side(place).showsPrimary() || map.side(place).isDoor())
        return fail(translate("Dungeon", "That needs a wall: click just inside one."));

    if (!nicheAt(map, place))
        map.niches.append({.side = place, .centreX = 250, .bottom = 110, .width = 180, .height = 110});
    map.edit(place).hasNiche = true;
    return {};
}

void replaceNiche(Map& map, const Niche& niche)
{
    if (const auto found = std::ranges::find(map.niches, niche.side, &Niche::side); found != map.niches.end())
        *found = niche;
}

void removeNiche(Map& map, Place place)
{
    map.niches.removeIf([&](const Niche& niche) { return niche.side == place; });
    map.edit(place).hasNiche = false;
}

} // namespace kostka::dungeon
