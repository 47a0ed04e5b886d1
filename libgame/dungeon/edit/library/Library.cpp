#include "libgame/dungeon/edit/library/Library.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/model/Stat.h"

namespace kostka::dungeon {
namespace {

void removeItems(Map& map, ItemId item)
{
    for (Pile& pile : map.piles) {
        pile.items.removeIf([&](const PlacedItem& placed) { return placed.kind == item; });
        for (PlacedItem& placed : pile.items)
            placed.contents.removeAll(item);
    }
    map.piles.removeIf([](const Pile& pile) { return pile.items.isEmpty(); });

    for (Niche& niche : map.niches)
        niche.items.removeAll(item);
}

template <class Record>
void renumberEach(QList<Record>& records, const Renumbering& renumbering)
{
    for (Record& record : records)
        descriptionOf<Record>().renumber(record, renumbering);
}

void removeLoot(QList<MonsterKind>& kinds, ItemId item, const Renumbering& closingUp)
{
    for (MonsterKind& kind : kinds)
        kind.loot.removeAll(item);
    renumberEach(kinds, closingUp);
}

QStringList namesIn(const Map& map, Domain pictures)
{
    QStringList names;
    for (PictureId id(1); id.value <= pictureCount(map, pictures); ++id.value)
        names << pictureName(map, pictures, id);
    return names;
}

} // namespace

Text titleOf(const Adventure& adventure, ItemId item)
{
    const ItemKind* kind = adventure.itemKind(item);
    return kind && !kind->name.isEmpty() ? adventure.shown(kind->name)
                                         : translate("Dungeon", "Item %1").arg(item.value);
}

Text titleOf(const Adventure& adventure, MapId map, MonsterKindId id)
{
    const MonsterKind* kind = adventure.monsterKind(adventure.map(map), id);
    return kind && !kind->name.isEmpty() ? adventure.shown(kind->name)
                                         : translate("Dungeon", "Monster %1").arg(id.value);
}

ItemKind newItemKind()
{
    return {.name = translate("Dungeon", "New item").toString(), .weight = 1, .itemClass = ItemClass::Other};
}

MonsterKind newMonsterKind()
{
    MonsterKind kind{.name = translate("Dungeon", "New monster").toString(),
                     .health = 12,
                     .speed = 4,
                     .sight = 5,
                     .fightDistance = 1,
                     .behaviour = {Behaviour::Walks, Behaviour::Hunts, Behaviour::Hears},
                     .experience = 20};

    using enum Stat;
    kind.stats = statsWith({{Strength, 10},
                            {Mobility, 10},
                            {Dexterity, 10},
                            {MostHealth, kind.health},
                            {MostDefence, 2},
                            {LeastAttack, 1},
                            {MostAttack, 6}});
    return kind;
}

ItemId addItemKind(Adventure& adventure, const ItemKind& kind)
{
    adventure.itemKinds.append(kind);
    return ItemId(int(adventure.itemKinds.size()) - 1);
}

void replaceItemKind(Adventure& adventure, ItemId item, const ItemKind& kind)
{
    adventure.itemKinds[item.value] = kind;
    adventure.itemKinds[item.value].isPlaceholder = false;
}

void removeItemKind(Adventure& adventure, ItemId item)
{
    constexpr int missing = -1;
    const Renumbering closingUp{domain::item, [&](int id) {
                                    if (id == item.value)
                                        return missing;
                                    return id > item.value ? id - 1 : id;
                                }};

    adventure.itemKinds.removeAt(item.value);
    removeLoot(adventure.monsterKinds, item, closingUp);
    renumberEach(adventure.heroes, closingUp);
    renumberEach(adventure.companions, closingUp);

    for (Shop& shop : adventure.shops)
        shop.wares.removeIf([&](const Ware& ware) { return ware.item == item; });
    renumberEach(adventure.shops, closingUp);
    for (Map& map : adventure.maps) {
        removeItems(map, item);
        renumberEach(map.piles, closingUp);
        renumberEach(map.niches, closingUp);
        removeLoot(map.monsterKinds, item, closingUp);
        changeLines(map, [&](Line& line) { descriptionOf<Line>().renumber(line, closingUp); });
    }
}

QList<MonsterKind> monsterKindsOf(const Adventure& adventure, MapId map)
{
    const QList<MonsterKind>& own = adventure.map(map).monsterKinds;

    QList<MonsterKind> kinds = own;
    std::ranges::copy_if(adventure.monsterKinds, std::back_inserter(kinds), [&](const MonsterKind& kind) {
        return std::ranges::count(own, kind.id, &MonsterKind::id) == 0;
    });
    return kinds;
}

MonsterKindId addMonsterKind(Adventure& adventure, MonsterKind kind)
{
    const auto isTaken = [&](const Map& map) { return adventure.monsterKind(map, kind.id) != nullptr; };

    kind.id = MonsterKindId(1);
    while (std::ranges::any_of(std::as_const(adventure.maps), isTaken))
        ++kind.id.value;

    adventure.monsterKinds.append(kind);
    return kind.id;
}

void replaceMonsterKind(Adventure& adventure, MapId map, const MonsterKind& kind)
{
    for (QList<MonsterKind>* kinds : {&adventure.edit(map).monsterKinds, &adventure.monsterKinds}) {
        if (const auto found = std::ranges::find(*kinds, kind.id, &MonsterKind::id); found != kinds->end()) {
            *found = kind;
            found->isPlaceholder = false;
            return;
        }
    }
}

void removeMonsterKind(Adventure& adventure, MapId map, MonsterKindId id)
{
    const auto isIt = [&](const MonsterKind& kind) { return kind.id == id; };
    if (adventure.edit(map).monsterKinds.removeIf(isIt) == 0)
        adventure.monsterKinds.removeIf(isIt);

    for (Map& each : adventure.maps) {
        if (!adventure.monsterKind(each, id))
            each.monsters.removeIf([&](const PlacedMonster& monster) { return monster.kind == id; });
    }
}

QList<HeroKind>& ownParty(Adventure& adventure)
{
    if (adventure.heroes.isEmpty())
        adventure.heroes = defaultParty();
    return adventure.heroes;
}

Result<> addHero(Adventure& adventure, const HeroKind& hero)
{
    if (adventure.heroes.size() >= HeroKind::largestParty)
        return fail(translate("Dungeon", "A party has at most six heroes."));

    ownParty(adventure).append(hero);
    return {};
}

Result<> removeHero(Adventure& adventure, qsizetype index)
{
    if (adventure.heroes.size() == 1)
        return fail(translate("Dungeon", "A party needs a hero."));

    ownParty(adventure).removeAt(index);
    return {};
}

Result<> checkSizeOfAssets(const Adventure& adventure)
{
    qint64 bytes = 0;
    for (const Asset& asset : adventure.assets)
        bytes += asset.bytes.size();

    if (bytes > limits::assetMebibytes * 1024 * 1024)
        return fail(translate("Dungeon", "An adventure holds at most %1 MiB of pictures and sounds.")
                        .arg(limits::assetMebibytes));
    return {};
}

Result<> addAsset(Adventure& adventure, const Asset& asset)
{
    Adventure changed = adventure;
    if (const auto found = std::ranges::find(changed.assets, asset.name, &Asset::name); found != changed.assets.end())
        *found = asset;
    else
        changed.assets.append(asset);

    return checkSizeOfAssets(changed).map([&] { adventure = changed; });
}

void removeAsset(Adventure& adventure, const QString& name)
{
    adventure.assets.removeIf([&](const Asset& asset) { return asset.name == name; });
}

PictureId listPicture(Map& map, Domain pictures, const QString& name)
{
    if (const qsizetype index = namesIn(map, pictures).indexOf(name); index >= 0)
        return PictureId(int(index) + 1);

    if (pictures == domain::wallPicture)
        map.wallPictures.append({name});
    else
        (pictures == domain::floorPicture ? map.floorPictures : map.ceilingPictures).append(name);
    return PictureId(int(pictureCount(map, pictures)));
}

QStringList unlistedPictures(const Adventure& adventure, MapId map, Domain pictures)
{
    QStringList names;
    for (const Look look : looksFor(pictures))
        names << nameOf(look);

    for (const Asset& asset : adventure.assets) {
        if (asset.kind == AssetKind::Picture)
            names << asset.name;
    }

    const QStringList listed = namesIn(adventure.map(map), pictures);
    names.removeIf([&](const QString& name) { return listed.contains(name); });
    return names;
}

} // namespace kostka::dungeon
