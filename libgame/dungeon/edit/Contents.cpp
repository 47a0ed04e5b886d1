#include "libgame/dungeon/edit/Contents.h"

namespace kostka::dungeon {

std::vector<Thing> thingsIn(const Map& map, SectorId id)
{
    using enum Thing::Whereabouts;
    std::vector<Thing> things;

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

void removeThing(Map& map, const Thing& thing)
{
    switch (thing.whereabouts) {
    case Thing::Whereabouts::Monster: map.monsters.removeAt(thing.holder); break;
    case Thing::Whereabouts::Niche: map.niches[thing.holder].items.removeAt(thing.item); break;
    case Thing::Whereabouts::Container:
        map.piles[thing.holder].items[thing.item].contents.removeAt(thing.content);
        break;
    case Thing::Whereabouts::Floor:
        map.piles[thing.holder].items.removeAt(thing.item);
        if (map.piles[thing.holder].items.isEmpty())
            map.piles.removeAt(thing.holder);
    }
}

bool removeThings(Map& map, SectorId id)
{
    const auto monsters = map.monsters.removeIf([&](const PlacedMonster& each) { return each.place.sector == id; });
    const auto piles = map.piles.removeIf([&](const Pile& each) { return each.corner.sector == id; });
    return monsters + piles > 0;
}

Result<> placeItem(Map& map, Place place, ItemId item)
{
    constexpr int nicheCapacity = 8;

    if (const Niche* found = nicheAt(map, place)) {
        if (found->items.size() >= nicheCapacity)
            return fail(translate("Dungeon", "A niche holds at most eight items."));

        Niche niche = *found;
        niche.items.append(item);
        replaceNiche(map, niche);
    } else if (const auto pile = std::ranges::find(map.piles, place, &Pile::corner); pile != map.piles.end()) {
        pile->items.append({item});
    } else {
        map.piles.append({place, {{item}}});
    }
    return {};
}

Result<> packItem(Map& map, const Thing& container, ItemId item)
{
    if (container.whereabouts != Thing::Whereabouts::Floor && container.whereabouts != Thing::Whereabouts::Container)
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
