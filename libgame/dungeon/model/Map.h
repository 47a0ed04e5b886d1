#pragma once

#include "libgame/core/ContentTranslations.h"
#include "libgame/core/SharedList.h"
#include "libgame/dungeon/model/Book.h"
#include "libgame/dungeon/model/Hero.h"
#include "libgame/dungeon/model/Monster.h"
#include "libgame/dungeon/model/Quest.h"
#include "libgame/dungeon/model/Script.h"
#include "libgame/dungeon/model/Sector.h"
#include "libgame/dungeon/model/Shop.h"

#include <QUuid>

#include <optional>

namespace kostka::dungeon {

/// The names of one wall's pictures: seen from the front, and in passing on the left and on the right.
struct WallPicture
{
    QString front;
    QString left;
    QString right;

    static Description<WallPicture> describe();
    bool operator==(const WallPicture&) const = default;
};

struct MapText
{
    TextId id;
    QString words;
    QString comment; ///< the lines above it in an imported file

    static Description<MapText> describe();
    bool operator==(const MapText&) const = default;
};

/// A block of an imported file that means nothing to us, kept so that it can be written back.
struct ForeignBlock
{
    int type = 0;
    QByteArray bytes;

    static Description<ForeignBlock> describe();
    bool operator==(const ForeignBlock&) const = default;
};

/// The values are Skeldal's. Any other counts as Normal.
enum class Environment : quint8 { Normal, Volcanic, Frost, UnderWater, Town };

/// What is seen above the sectors that have no ceiling, and how they are lit.
enum class Sky : quint8 { Day, Dusk, Night, Overcast };

/// A directed graph of sectors, with all that lies in it. References may dangle, as they do in real maps.
struct Map
{
    QString name;
    QString file;   ///< what other maps call it
    int serial = 0; ///< see serialOf()
    Place start;
    SharedList<Sector> sectors; ///< by SectorId, so never without sector 0

    QList<MapText> texts;
    QList<Pile> piles;
    QList<Niche> niches;
    QList<PlacedMonster> monsters;
    QList<MonsterKind> monsterKinds;
    bool hasOwnMonsterKinds = false;
    QStringList monsterSounds;

    QList<WallPicture> wallPictures;
    QStringList floorPictures;
    QStringList ceilingPictures;
    QStringList leftArches;
    QStringList rightArches;
    Sky sky = Sky::Day;
    std::array<QString, 4> backdrops; ///< by Direction
    std::array<int, 3> fog{};         ///< red, green, blue
    Environment environment = Environment::Normal;
    bool shadesAutomatically = false;
    bool partyMaySplit = false; ///< as it always may in Skeldal

    QByteArray spare; ///< what imported settings hold beyond these fields
    QList<ForeignBlock> foreignBlocks;
    int layerOffset = 0; ///< what an imported file had added to every layer

    /// Whether the sector exists and is in use.
    bool has(SectorId id) const { return id.value > 0 && id.value < sectors.size() && sector(id).isInUse(); }

    /// Whether an action that is aimed there arrives. Sector 0 is no place, but a Skeldal map may keep programs and
    /// relays on all its sides except the north one.
    bool receives(Place place) const;

    /// Those sides of sector 0.
    std::vector<Place> receiversInSectorZero() const;

    // These need a sector that exists.
    const Sector& sector(SectorId id) const { return sectors[id.value]; }
    const Side& side(Place place) const { return sector(place.sector).sides[size_t(place.direction)]; }
    bool isSimplified(Place place) const { return sector(place.sector).simplifiedRules; }
    Sector& edit(SectorId id) { return sectors.edit(id.value); }
    Side& edit(Place place) { return edit(place.sector).sides[size_t(place.direction)]; }

    /// Where a side's exit leads, if that is a sector in use.
    std::optional<SectorId> exitOf(Place place) const;

    /// Where a staircase's steps lead, which is away from the way in, and how many layers they climb.
    Direction wayOfStairs(SectorId id) const;
    int riseOfStairs(SectorId id) const;

    /// The side that someone would have behind them after going through this one.
    std::optional<Place> facing(Place place) const;

    /// Looks at every sector; PlanIndex is for asking often.
    std::optional<SectorId> sectorAt(Cell cell) const;
    std::vector<SectorId> sectorsInUse() const;

    /// Calls `visit(id, sector)` for each one in use. The map must not change meanwhile.
    template <class Visit>
    void forEachSector(const Visit& visit) const
    {
        sectors.forEach([&](qsizetype index, const Sector& each) {
            if (index > 0 && each.isInUse())
                visit(SectorId(int(index)), each);
        });
    }

    /// As the author wrote it. Empty if there is no such text.
    QString text(TextId id) const;

    static Description<Map> describe();
    bool operator==(const Map&) const = default;
};

enum class AssetKind { Picture, Sound };

/// One of the author's own files. It lives inside the adventure, so a dungeon is one file and reads no other.
struct Asset
{
    QString name;
    AssetKind kind = AssetKind::Picture;
    QByteArray bytes;

    static Description<Asset> describe();
    bool operator==(const Asset&) const = default;
};

/// What the author calls one of the game's flags.
struct NamedFlag
{
    int number = 0;
    QString name;

    static Description<NamedFlag> describe();
    bool operator==(const NamedFlag&) const = default;
};

/// Linked maps, and the kinds of item and monster that they share. Play begins in the first map.
struct Adventure
{
    QUuid id;           ///< see identityOf()
    int lastSerial = 0; ///< of a map

    QList<Map> maps;
    QList<ItemKind> itemKinds;
    QList<MonsterKind> monsterKinds;
    QList<Asset> assets;
    QList<Shop> shops;
    QList<Book> books;
    QList<Quest> quests;
    QList<ForeignBlock> itemBlocks; ///< what an imported file of items holds beside their kinds
    QList<Script> scripts;
    QList<HeroKind> heroes; ///< with none, defaultParty() plays
    ContentTranslations translations;
    QList<HeroKind> companions; ///< whom a script may add to the party
    QList<NamedFlag> flagNames;
    QList<MapText> texts; ///< the game-wide messages

    /// Any of the author's words, for showing: in the user's language if the adventure has them in it.
    Text shown(const QString& words) const { return translations.text(words); }

    // These need a map that exists.
    const Map& map(MapId id) const { return maps[id.value]; }
    Map& edit(MapId id) { return maps[id.value]; }

    // These are empty if there is none.
    QString flagName(int number) const;
    QString text(TextId id) const;

    /// The map that others call `file`. Letter case does not count, as in Skeldal.
    std::optional<MapId> mapCalled(const QString& file) const;

    // These are null if there is none.
    const ItemKind* itemKind(ItemId id) const;
    const Shop* shop(ShopId id) const;
    const Book* book(BookId id) const;
    const Quest* quest(QuestId id) const;
    const Asset* asset(const QString& name) const;
    const Script* script(ScriptKind kind, ScriptId id) const;

    /// A map's own kinds come before the adventure's.
    const MonsterKind* monsterKind(const Map& map, MonsterKindId id) const;

    static Description<Adventure> describe();
    bool operator==(const Adventure&) const = default;
};

} // namespace kostka::dungeon
