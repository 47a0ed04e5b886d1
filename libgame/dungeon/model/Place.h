#pragma once

#include "libgame/core/Codecs.h"
#include "libgame/core/Description.h"
#include "libgame/core/Id.h"

#include <array>
#include <optional>

namespace kostka::dungeon {

/// Sector 0 means "nowhere".
using SectorId = Id<struct SectorTag>;
using TextId = Id<struct TextTag>;

/// Counted from 1 in one of the map's lists of pictures; 0 means none.
using PictureId = Id<struct PictureTag>;

/// Counted from 0 in the adventure's kinds of item.
using ItemId = Id<struct ItemTag>;

/// Counted from 0 in one program.
using LineId = Id<struct LineTag>;

/// Counted from 0 in the adventure's maps.
using MapId = Id<struct MapTag>;

inline constexpr SectorId nowhere;

/// What the references in a dungeon point at.
namespace domain {
inline constexpr Domain sector = "sector";
inline constexpr Domain text = "text";
inline constexpr Domain line = "line";
inline constexpr Domain flag = "flag";
inline constexpr Domain gameText = "game text";
inline constexpr Domain item = "item";
inline constexpr Domain wallPicture = "wall picture";
inline constexpr Domain floorPicture = "floor picture";
inline constexpr Domain ceilingPicture = "ceiling picture";
inline constexpr Domain dialogue = "dialogue";
inline constexpr Domain spell = "spell";
inline constexpr Domain shop = "shop";
inline constexpr Domain book = "book";
inline constexpr Domain quest = "quest";
inline constexpr Domain monsterKind = "monster kind";
inline constexpr Domain map = "map";                      ///< by Map::file
inline constexpr Domain foreignSector = "foreign sector"; ///< a sector of that other map
inline constexpr Domain picture = "picture";              ///< by Asset::name
inline constexpr Domain backdrop = "backdrop";            ///< by Asset::name, or one of ours
inline constexpr Domain sound = "sound";                  ///< by Asset::name, or one of ours
inline constexpr Domain carriedItem = "carried item";     ///< an ItemId plus 1, or 0 for none
inline constexpr Domain prose = "prose";                  ///< no reference, but words that may take several lines
inline constexpr Domain ticks = "ticks";                  ///< no reference, but a number that forms show in seconds too
} // namespace domain

enum class Direction { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South, Direction::West};

/// Clockwise.
constexpr Direction turned(Direction direction, int quarters)
{
    return Direction((int(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}

Text nameOf(Direction direction);

/// Where a sector is drawn on the plan. Movement follows exits, not these.
struct Cell
{
    static constexpr int farthest = 32'767;

    int x = 0;
    int y = 0;     ///< grows southward
    int layer = 0; ///< grows upward

    [[nodiscard]] Cell beside(Direction direction) const;
    bool isOnPlan() const { return std::max({std::abs(x), std::abs(y), std::abs(layer)}) <= farthest; }

    auto operator<=>(const Cell&) const = default;
};

/// A sector and a direction: one of its sides, or someone who stands there and faces that side.
struct Place
{
    SectorId sector;
    Direction direction = Direction::North;

    /// "sector 12, north".
    Text text() const;

    static Description<Place> describe();
    auto operator<=>(const Place&) const = default;
};

struct ScriptPlace
{
    int index = 0;  ///< in the adventure's scripts
    int line = 0;   ///< from 1
    int column = 0; ///< from 1

    auto operator<=>(const ScriptPlace&) const = default;
};

/// Somewhere in an adventure: a map, perhaps a sector or one of its sides, and perhaps a line of that side's program.
struct Location
{
    MapId map;
    SectorId sector;
    std::optional<Direction> side;
    std::optional<LineId> line;
    std::optional<ScriptPlace> script; ///< instead of all the above

    auto operator<=>(const Location&) const = default;
};

Codec<Direction> directionCodec();
Codec<Cell> cellCodec();
Codec<SectorId> sectorCodec();
Codec<TextId> textCodec();
Codec<ItemId> itemCodec();

/// The sizes of number that Skeldal's records have.
Codec<int> byteCodec();
Codec<int> shortCodec();
Codec<int> longCodec();

/// Words that may take several lines.
Codec<QString> proseCodec();

/// Shops, books and quests are counted from 1 up to this; 0 means none.
constexpr int highestEntryNumber = 32'767;

/// Makes a plain number a reference into `entries`, where anything below 1 means none.
Codec<int> entryNumberCodec(Domain entries, Codec<int> number);

/// The number that a shop, a book or a quest goes by.
template <class IdType>
Codec<IdType> entryIdCodec()
{
    return codec::storedAs<IdType>(codec::number(0, highestEntryNumber), &IdType::value,
                                   [](int number) { return IdType(number); });
}

} // namespace kostka::dungeon
