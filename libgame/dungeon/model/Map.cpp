#include "libgame/dungeon/model/Map.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/model/Identity.h"

#include <set>

namespace kostka::dungeon {
namespace {

template <class Entry>
const Entry* entryNumbered(const QList<Entry>& entries, decltype(Entry::id) id)
{
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() || id.value < 1 ? nullptr : &*found;
}

/// An entry that has no number of its own could be neither found nor edited.
template <class Entry>
Codec<QList<Entry>> numberedEntriesCodec()
{
    Codec<QList<Entry>> codec = codec::list(codec::record<Entry>(), 0, highestEntryNumber);
    codec.read = [read = codec.read](const QJsonValue& json) {
        return read(json).and_then([](const QList<Entry>& entries) -> Result<QList<Entry>> {
            std::set<int> taken{0};
            for (qsizetype i = 0; i < entries.size(); ++i) {
                if (!taken.insert(entries[i].id.value).second)
                    return fail(Error{translate("Dungeon", "Each needs an id of its own, from 1 up.")}.under(i));
            }
            return entries;
        });
    };
    return codec;
}

Codec<Sky> skyCodec()
{
    return codec::choice<Sky>({
        {Sky::Day, "day", translate("Dungeon", "Day", "sky")},
        {Sky::Dusk, "dusk", translate("Dungeon", "Dusk", "sky")},
        {Sky::Night, "night", translate("Dungeon", "Night", "sky")},
        {Sky::Overcast, "overcast", translate("Dungeon", "Overcast", "sky")},
    });
}

Codec<Environment> environmentCodec()
{
    using enum Environment;
    return codec::choice<Environment>(
        {
            {Normal, "normal", translate("Dungeon", "Ordinary", "environment")},
            {Volcanic, "volcanic", translate("Dungeon", "Volcanic heat")},
            {Frost, "frost", translate("Dungeon", "Frost")},
            {UnderWater, "under-water", translate("Dungeon", "Under water")},
            {Town, "town", translate("Dungeon", "Town (no sleeping)")},
        },
        UINT8_MAX);
}

} // namespace

Description<WallPicture> WallPicture::describe()
{
    return Description<WallPicture>()
        .stored("front", &WallPicture::front, codec::identifier())
        .stored("left", &WallPicture::left, codec::identifier())
        .stored("right", &WallPicture::right, codec::identifier());
}

Description<MapText> MapText::describe()
{
    return Description<MapText>()
        .stored("id", &MapText::id, textCodec())
        .stored("text", &MapText::words, codec::words())
        .stored("comment", &MapText::comment, codec::identifier());
}

Description<ForeignBlock> ForeignBlock::describe()
{
    return Description<ForeignBlock>()
        .stored("type", &ForeignBlock::type, longCodec())
        .stored("bytes", &ForeignBlock::bytes, codec::bytes());
}

bool Map::receives(Place place) const
{
    if (place.sector != nowhere)
        return has(place.sector);
    if (place.direction == Direction::North || sector(nowhere).simplifiedRules)
        return false;

    const Side& spareSide = side(place);
    return !spareSide.program.isEmpty() ||
           spareSide.flags.testAnyFlags(SideFlag::Relays | SideFlag::SendsOnReceiving) ||
           sector(nowhere).target.sector != nowhere;
}

std::vector<Place> Map::receiversInSectorZero() const
{
    std::vector<Place> places;
    for (const Direction direction : allDirections) {
        if (receives({nowhere, direction}))
            places.push_back({nowhere, direction});
    }
    return places;
}

std::optional<SectorId> Map::exitOf(Place place) const
{
    const SectorId id = sector(place.sector).exits[size_t(place.direction)];
    return has(id) ? std::optional(id) : std::nullopt;
}

std::optional<Place> Map::facing(Place place) const
{
    const auto beyond = exitOf(place);
    return beyond ? std::optional(Place{*beyond, opposite(place.direction)}) : std::nullopt;
}

std::optional<SectorId> Map::sectorAt(Cell cell) const
{
    std::optional<SectorId> found;
    forEachSector([&](SectorId id, const Sector& sector) {
        if (sector.cell == cell && !found)
            found = id;
    });
    return found;
}

std::vector<SectorId> Map::sectorsInUse() const
{
    std::vector<SectorId> ids;
    forEachSector([&](SectorId id, const Sector& /*sector*/) { ids.push_back(id); });
    return ids;
}

Direction Map::wayOfStairs(SectorId id) const
{
    const auto wayIn = std::ranges::find_if(allDirections, [&](Direction direction) {
        const Side& each = side({id, direction});
        return !each.flags.testFlag(SideFlag::BlocksParty) || each.isDoor();
    });
    return wayIn == allDirections.end() ? Direction::North : opposite(*wayIn);
}

int Map::riseOfStairs(SectorId id) const
{
    const Sector& stairs = sector(id);
    return has(stairs.target.sector) ? sector(stairs.target.sector).cell.layer - stairs.cell.layer : 0;
}

QString Map::text(TextId id) const
{
    const auto found = std::ranges::find(texts, id, &MapText::id);
    return found == texts.end() || id == playlistText ? QString() : found->words;
}

Description<Map> Map::describe()
{
    const auto names = codec::list(codec::identifier());
    const std::vector colours{translate("Dungeon", "Red", "part of a colour"),
                              translate("Dungeon", "Green", "part of a colour"),
                              translate("Dungeon", "Blue", "part of a colour")};
    std::vector<Text> directions;
    for (const Direction direction : allDirections)
        directions.push_back(nameOf(direction));

    return Description<Map>()
        .field("name", translate("Dungeon", "Name"), &Map::name, codec::words())
        .field("file", translate("Dungeon", "File name"), &Map::file, codec::identifier())
        .field("start", translate("Dungeon", "Start"), &Map::start, codec::record<Place>())
        .field("environment", translate("Dungeon", "Environment"), &Map::environment, environmentCodec())
        .field("fog", translate("Dungeon", "Fog colour"), &Map::fog,
               codec::series<std::array<int, 3>>(longCodec(), 3, colours))
        .field("shades_automatically", translate("Dungeon", "Shade floors and ceilings"), &Map::shadesAutomatically,
               codec::flag())
        .field("party_may_split", translate("Dungeon", "The party may split up"), &Map::partyMaySplit, codec::flag())
        .field("sky", translate("Dungeon", "Sky"), &Map::sky, skyCodec())
        .field("backdrops", translate("Dungeon", "Backdrops"), &Map::backdrops,
               codec::series<std::array<QString, 4>>(codec::name(domain::backdrop), 4, directions))
        .stored("serial", &Map::serial, codec::number(0, highestSerial))
        .stored("sectors", &Map::sectors, codec::sharedList(codec::record<Sector>(), 1, limits::sectors + 1))
        .stored("texts", &Map::texts, codec::list(codec::record<MapText>()))
        .stored("piles", &Map::piles, codec::list(codec::record<Pile>()))
        .stored("niches", &Map::niches, codec::list(codec::record<Niche>()))
        .stored("monsters", &Map::monsters, codec::list(codec::record<PlacedMonster>()))
        .stored("monster_kinds", &Map::monsterKinds, codec::list(codec::record<MonsterKind>()))
        .stored("has_own_monster_kinds", &Map::hasOwnMonsterKinds, codec::flag())
        .stored("monster_sounds", &Map::monsterSounds, names)
        .stored("wall_pictures", &Map::wallPictures, codec::list(codec::record<WallPicture>()))
        .stored("floor_pictures", &Map::floorPictures, names)
        .stored("ceiling_pictures", &Map::ceilingPictures, names)
        .stored("left_arches", &Map::leftArches, names)
        .stored("right_arches", &Map::rightArches, names)
        .stored("layer_offset", &Map::layerOffset, shortCodec())
        .stored("spare", &Map::spare, codec::bytes())
        .stored("foreign_blocks", &Map::foreignBlocks, codec::list(codec::record<ForeignBlock>()));
}

Description<Asset> Asset::describe()
{
    return Description<Asset>()
        .stored("name", &Asset::name, codec::identifier())
        .stored("kind", &Asset::kind, codec::choiceInOrder<AssetKind>({"picture", "sound"}))
        .stored("data", &Asset::bytes, codec::blob());
}

Description<NamedFlag> NamedFlag::describe()
{
    return Description<NamedFlag>()
        .field("name", translate("Dungeon", "Name"), &NamedFlag::name, codec::identifier())
        .stored("number", &NamedFlag::number, codec::number(0, op::gameFlagCount - 1));
}

QString Adventure::flagName(int number) const
{
    const auto found = std::ranges::find(flagNames, number, &NamedFlag::number);
    return found == flagNames.end() ? QString() : found->name;
}

QString Adventure::text(TextId id) const
{
    const auto found = std::ranges::find(texts, id, &MapText::id);
    return found == texts.end() ? QString() : found->words;
}

std::optional<MapId> Adventure::mapCalled(const QString& file) const
{
    for (MapId id; id.value < maps.size() && !file.isEmpty(); ++id.value) {
        if (map(id).file.compare(file, Qt::CaseInsensitive) == 0)
            return id;
    }
    return std::nullopt;
}

const ItemKind* Adventure::itemKind(ItemId id) const
{
    return id.value >= 0 && id.value < itemKinds.size() ? &itemKinds[id.value] : nullptr;
}

const Shop* Adventure::shop(ShopId id) const
{
    return entryNumbered(shops, id);
}

const Book* Adventure::book(BookId id) const
{
    return entryNumbered(books, id);
}

const Quest* Adventure::quest(QuestId id) const
{
    return entryNumbered(quests, id);
}

const Asset* Adventure::asset(const QString& name) const
{
    const auto found = std::ranges::find(assets, name, &Asset::name);
    return found == assets.end() ? nullptr : &*found;
}

const Script* Adventure::script(ScriptKind kind, ScriptId id) const
{
    const auto found =
        std::ranges::find_if(scripts, [&](const Script& each) { return each.kind == kind && each.id == id; });
    return found == scripts.end() || id.value < 1 ? nullptr : &*found;
}

const MonsterKind* Adventure::monsterKind(const Map& map, MonsterKindId id) const
{
    for (const QList<MonsterKind>* kinds : {&map.monsterKinds, &monsterKinds}) {
        if (const auto found = std::ranges::find(*kinds, id, &MonsterKind::id); found != kinds->end())
            return &*found;
    }
    return nullptr;
}

Description<Adventure> Adventure::describe()
{
    return Description<Adventure>()
        .stored("id", &Adventure::id, codec::uuid())
        .stored("last_serial", &Adventure::lastSerial, codec::number(0, highestSerial))
        .stored("maps", &Adventure::maps, codec::list(codec::record<Map>(), 1, limits::maps))
        .stored("item_kinds", &Adventure::itemKinds, codec::list(codec::record<ItemKind>()))
        .stored("monster_kinds", &Adventure::monsterKinds, codec::list(codec::record<MonsterKind>()))
        .stored("shops", &Adventure::shops, numberedEntriesCodec<Shop>())
        .stored("books", &Adventure::books, numberedEntriesCodec<Book>())
        .stored("quests", &Adventure::quests, numberedEntriesCodec<Quest>())
        .stored("item_blocks", &Adventure::itemBlocks, codec::list(codec::record<ForeignBlock>()))
        .stored("heroes", &Adventure::heroes, codec::list(codec::record<HeroKind>(), 0, HeroKind::largestParty))
        .stored("scripts", &Adventure::scripts, scriptsCodec())
        .stored("companions", &Adventure::companions, codec::list(codec::record<HeroKind>()))
        .stored("flag_names", &Adventure::flagNames, codec::list(codec::record<NamedFlag>(), 0, op::gameFlagCount))
        .stored("texts", &Adventure::texts, codec::list(codec::record<MapText>()))
        .stored("translations", &Adventure::translations, ContentTranslations::codec())
        .stored("assets", &Adventure::assets, codec::list(codec::record<Asset>()));
}

} // namespace kostka::dungeon
