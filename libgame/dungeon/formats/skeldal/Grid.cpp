#include "libgame/dungeon/formats/skeldal/Grid.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/formats/skeldal/Fields.h"

namespace kostka::dungeon::skeldal {
namespace {

constexpr int sidesType = 0x8001;
constexpr int sectorsType = 0x8002;
constexpr int layoutType = 0x8009;

constexpr int sideSize = 16;
constexpr int sectorSize = 16;
constexpr int layoutSize = 8;

void layOutSector(Fields& fields, Sector& sector)
{
    fields.number(u8(0), sector.floor);
    fields.number(u8(1), sector.ceiling);
    fields.number(u8(2).bits(0, 4), sector.floorMode);
    fields.number(u8(2).bits(4, 4), sector.ceilingMode);
    fields.number(u8(3), sector.type);
    fields.number(u8(4), sector.actionCode);
    for (size_t i = 0; i < sector.exits.size(); ++i)
        fields.number(u16(6)[i], sector.exits[i]);
    fields.place(u16(14), u8(5), sector.target);
}

void layOutCell(Fields& fields, Cell& cell, QFlags<SectorFlag>& flags)
{
    fields.number(i16(0), cell.x);
    fields.number(i16(2), cell.y);
    fields.number(i16(4), cell.layer);
    fields.number(u16(6), flags);
}

void layOutAnimation(Fields& fields, FieldPlace spot, Animation& animation)
{
    fields.number(spot.bits(0, 4), animation.last);
    fields.number(spot.bits(4, 4), animation.frame);
}

void layOutHalved(Fields& fields, FieldPlace spot, int& position)
{
    fields.coded(spot, position, [](qint64 half) { return 2 * int(half); }, [](int whole) { return whole / 2; });
}

/// Knows where a side lies, because on every other wall the file holds the second of two alternating looks.
class SideLayout
{
public:
    SideLayout(Cell cell, Direction direction)
        : m_isOdd((cell.x + cell.y + int(direction)) % 2 != 0)
    {}

    void operator()(Fields& fields, Side& side) const
    {
        constexpr quint32 maskBits = 0x1fU << 24;

        fields.number(u8(1), side.secondary);
        fields.number(u8(2).bits(0, 4), side.arch);
        fields.number(u8(2).bit(4), side.hasNiche);
        fields.number(u8(2).bits(5, 2), side.primaryStorey);
        fields.number(u8(2).bit(7), side.takesItemsBeyond);
        fields.number(u8(3).bit(7), side.secondaryNearer);
        layOutHalved(fields, u8(6), side.secondaryX);
        layOutHalved(fields, u8(7), side.secondaryY);
        fields.coded(
            u32(8), side.flags, [](qint64 bits) { return SideFlags::fromInt(quint32(bits) & ~maskBits); },
            [](SideFlags flags) { return flags.toInt(); });
        layOutAnimation(fields, u8(12), side.primaryAnimation);
        layOutAnimation(fields, u8(13), side.secondaryAnimation);
        fields.number(u8(14), side.frameWidth);

        layOutAction(fields, side.action);
        layOutPrimary(fields, side);
    }

private:
    static void layOutAction(Fields& fields, Action& action)
    {
        fields.number(u8(15), action.code);
        fields.number(u32(8).bits(24, 5), action.mask);
        fields.number(u8(3).bits(0, 2), action.target.direction);
        if (action.code == ActionCode::ShowText)
            fields.number(u16(4), action.text);
        else
            fields.number(u16(4), action.target.sector);
    }

    void layOutPrimary(Fields& fields, Side& side) const
    {
        const bool isShifted = m_isOdd && side.flags.testFlag(SideFlag::AlternatingLooks);
        const int shift = isShifted ? side.primaryAnimation.last + 1 : 0;
        fields.coded(
            u8(0), side.primary,
            [&](qint64 stored) { return PictureId(int(stored > shift ? stored - shift : stored)); },
            [&](PictureId picture) { return picture == PictureId() ? 0 : picture.value + shift; });
    }

    bool m_isOdd;
};

SideFlags solid(SideFlags flags)
{
    return flags.setFlag(SideFlag::SeeThrough, false) | blocksAll;
}

/// The game would let the party through such a side into sector 0, so Skeldal's editor makes it solid on saving.
bool opensOnNothing(const Sector& sector, Direction direction)
{
    const SideFlags flags = sector.sides[size_t(direction)].flags;
    return sector.isInUse() && sector.exits[size_t(direction)] == nowhere && flags != solid(flags);
}

void readSides(QByteArrayView records, Sector& sector)
{
    for (const Direction direction : allDirections) {
        const QByteArrayView record = records.sliced(qsizetype(direction) * sideSize, sideSize);
        Side& side = sector.sides[size_t(direction)];
        side = unpack<Side>(record, SideLayout(sector.cell, direction));

        // An extra byte marks a side that was imported like this, so that the export does not make it solid.
        if (opensOnNothing(sector, direction))
            side.spare = record.toByteArray() + '\1';
    }
}

QByteArray sideRecord(SectorId id, const Sector& sector, Direction direction, LossLog& losses)
{
    Side side = sector.sides[size_t(direction)];
    if (opensOnNothing(sector, direction) && side.spare.size() <= sideSize) {
        side.flags = solid(side.flags);
        losses.note(Loss::OpenSideWithoutExit, id.value);
    }

    for (int* position : {&side.secondaryX, &side.secondaryY}) {
        if (*position % 2 != 0)
            losses.note(Loss::OddPosition, (*position)--);
    }
    return pack(std::move(side), sideSize, SideLayout(sector.cell, direction), losses);
}

/// Maps with a password had 40 added to every layer. Skeldal's editor tells by their mean.
int likelyLayerOffset(const Map& map)
{
    constexpr int offset = 40;

    qint64 sum = 0;
    qint64 count = 0;
    map.forEachSector([&](SectorId /*id*/, const Sector& sector) {
        sum += sector.cell.layer;
        ++count;
    });

    if (std::abs(sum) <= count * offset / 2)
        return 0;
    return sum > 0 ? offset : -offset;
}

void removeLayerOffset(Map& map)
{
    const int offset = likelyLayerOffset(map);
    for (SectorId id; offset != 0 && id.value < map.sectors.size(); ++id.value)
        map.edit(id).cell.layer = qint16(map.sector(id).cell.layer - offset);
    map.layerOffset = offset == likelyLayerOffset(map) ? 0 : offset;
}

Result<Block> essentialBlock(const Container& file, int type)
{
    auto block = file.single(type, limits::fileBytes);
    if (block && block->payload.isEmpty())
        return block->damaged(translate("Dungeon", "Every Skeldal map has this block, but this file does not."));
    return block;
}

Result<std::vector<QByteArrayView>> recordsOfSectors(const Container& file, int type, int size, size_t count)
{
    const auto block = essentialBlock(file, type);
    if (!block)
        return fail(block.error());

    auto records = block->records(size);
    if (records && records->size() != count) {
        return block->damaged(translate("Dungeon", "The number of sectors is %1 in this block, but %2 in the layout.")
                                  .arg(qint64(records->size()))
                                  .arg(qint64(count)));
    }
    return records;
}

Result<std::vector<QByteArrayView>> recordsOfLayout(const Block& block)
{
    if (block.payload.size() / layoutSize > limits::sectors + 1)
        return block.damaged(translate("Dungeon", "A map holds at most %1 sectors.").arg(limits::sectors));
    return block.records(layoutSize);
}

} // namespace

bool isGridBlock(int type)
{
    return type == sidesType || type == sectorsType || type == layoutType;
}

Result<> readGrid(const Container& file, Map& map)
{
    const auto layout = essentialBlock(file, layoutType).and_then(recordsOfLayout);
    if (!layout)
        return fail(layout.error());
    const auto sectors = recordsOfSectors(file, sectorsType, sectorSize, layout->size());
    if (!sectors)
        return fail(sectors.error());
    const auto sides = recordsOfSectors(file, sidesType, 4 * sideSize, layout->size());
    if (!sides)
        return fail(sides.error());

    for (size_t i = 0; i < layout->size(); ++i) {
        auto sector = unpack<Sector>((*sectors)[i], layOutSector);
        Fields cell((*layout)[i]);
        layOutCell(cell, sector.cell, sector.flags);
        readSides((*sides)[i], sector);
        map.sectors.append(std::move(sector));
    }

    removeLayerOffset(map);
    return {};
}

QList<ForeignBlock> writeGrid(const Map& map, LossLog& losses)
{
    // A map whose layers really are that high gets the offset added too, because every reader will subtract it.
    const int layerOffset = map.layerOffset != 0 ? map.layerOffset : likelyLayerOffset(map);

    ForeignBlock sides{sidesType};
    ForeignBlock sectors{sectorsType};
    ForeignBlock layout{layoutType};
    map.sectors.forEach([&](qsizetype index, const Sector& sector) {
        for (const Direction direction : allDirections)
            sides.bytes += sideRecord(SectorId(int(index)), sector, direction, losses);
        sectors.bytes += pack(sector, sectorSize, layOutSector, losses);

        Cell cell{sector.cell.x, sector.cell.y, qint16(sector.cell.layer + layerOffset)};
        QFlags<SectorFlag> flags = sector.flags;
        Fields fields(QByteArray(layoutSize, '\0'), layoutSize, losses);
        layOutCell(fields, cell, flags);
        layout.bytes += fields.bytes();

        if (!sector.note.isEmpty() || !sector.treasure.isEmpty())
            losses.note(Loss::Note, index);
    });
    return {sides, sectors, layout};
}

} // namespace kostka::dungeon::skeldal
