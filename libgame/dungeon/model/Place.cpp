#include "libgame/dungeon/model/Place.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

namespace kostka::dungeon {

Text nameOf(Direction direction)
{
    switch (direction) {
    //: Like the other three, stands alone and in "facing north" and "sector 4, north".
    case Direction::North: return translate("Dungeon", "north");
    case Direction::East: return translate("Dungeon", "east");
    case Direction::South: return translate("Dungeon", "south");
    case Direction::West: return translate("Dungeon", "west");
    }
    return {};
}

Cell Cell::beside(Direction direction) const
{
    constexpr std::array across{0, 1, 0, -1};
    constexpr std::array down{-1, 0, 1, 0};
    return {x + across[size_t(direction)], y + down[size_t(direction)], layer};
}

Text Place::text() const
{
    //: One side of a sector: "sector 4, north".
    return translate("Dungeon", "sector %1, %2").arg(sector.value).arg(nameOf(direction));
}

Description<Place> Place::describe()
{
    return Description<Place>()
        .field("sector", translate("Dungeon", "Sector"), &Place::sector, sectorCodec())
        .field("direction", translate("Dungeon", "Direction"), &Place::direction, directionCodec());
}

Codec<Direction> directionCodec()
{
    using enum Direction;
    return codec::choice<Direction>({{North, "north", nameOf(North)},
                                     {East, "east", nameOf(East)},
                                     {South, "south", nameOf(South)},
                                     {West, "west", nameOf(West)}});
}

Codec<Cell> cellCodec()
{
    using Triple = std::array<int, 3>;
    return codec::storedAs<Cell>(
        codec::array<3>(codec::number(-Cell::farthest - 1, Cell::farthest)),
        [](Cell cell) { return Triple{cell.x, cell.y, cell.layer}; },
        [](Triple triple) { return Cell{triple[0], triple[1], triple[2]}; });
}

Codec<SectorId> sectorCodec()
{
    return codec::reference<SectorId>(domain::sector, 0, limits::sectors);
}

Codec<TextId> textCodec()
{
    return codec::reference<TextId>(domain::text, INT_MIN, INT_MAX);
}

Codec<ItemId> itemCodec()
{
    return codec::reference<ItemId>(domain::item, INT16_MIN, UINT16_MAX);
}

Codec<QString> proseCodec()
{
    Codec<QString> words = codec::words();
    words.type.domain = domain::prose;
    return words;
}

Codec<int> entryNumberCodec(Domain entries, Codec<int> number)
{
    number.type.domain = entries;
    number.renumber = [entries](int& value, const Renumbering& renumbering) {
        if (renumbering.domain == entries && value > 0)
            value = renumbering.newNumber(value);
    };
    return number;
}

Codec<int> byteCodec()
{
    return codec::number(INT8_MIN, UINT8_MAX);
}

Codec<int> shortCodec()
{
    return codec::number(INT16_MIN, UINT16_MAX);
}

Codec<int> longCodec()
{
    return codec::number(INT_MIN, INT_MAX);
}

} // namespace kostka::dungeon
