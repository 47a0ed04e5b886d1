#include "libgame/dungeon/formats/skeldal/Contents.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/formats/skeldal/Fields.h"
#include "libgame/dungeon/formats/skeldal/Lines.h"

namespace kostka::dungeon::skeldal {
namespace {

constexpr int longestProgram = INT16_MAX;
constexpr int nicheSize = 32;
constexpr int placementSize = 4;
constexpr int mostMonsters = 254;

Text missingSector(SectorId id)
{
    return translate("Dungeon", "This belongs to sector %1, which the map does not have.").arg(id.value);
}

Result<Program> readProgram(Cursor& cursor)
{
    for (Program program;;) {
        const auto length = cursor.next<quint32>();
        if (!length)
            return fail(length.error());
        if (*length == 0)
            return program;
        if (*length < lineHeadSize)
            return cursor.damaged(translate("Dungeon", "This multiaction is too short to have triggers."));
        if (program.size() == longestProgram)
            return cursor.damaged(translate("Dungeon", "A side holds at most %1 multiactions.").arg(longestProgram));

        const auto bytes = cursor.take(*length);
        if (!bytes)
            return fail(bytes.error());
        program.append(readLine(*bytes, LineId(int(program.size()))));
    }
}

/// A negative entry lies inside the item before it. With no item before it, it lies loose.
Result<QList<PlacedItem>> readPlacedItems(Cursor& cursor)
{
    for (QList<PlacedItem> items;;) {
        const auto entry = cursor.next<qint16>();
        if (!entry)
            return fail(entry.error());
        if (*entry == 0)
            return items;

        const ItemId item(std::abs(*entry) - 1);
        if (*entry < 0 && !items.isEmpty())
            items.last().contents.append(item);
        else
            items.append({item});
    }
}

/// An entry is the item's index plus 1, and 0 would end the list.
bool fitsAnEntry(ItemId item, int largestEntry, LossLog& losses)
{
    const bool fits = item.value >= 0 && item.value < largestEntry;
    if (!fits)
        losses.note(Loss::NumberOutOfRange, item.value);
    return fits;
}

QByteArray entriesOf(const PlacedItem& item, LossLog& losses)
{
    if (!fitsAnEntry(item.kind, INT16_MAX, losses))
        return {};

    QByteArray entries = bytesOf(qint16(item.kind.value + 1));
    for (const ItemId inside : item.contents) {
        if (fitsAnEntry(inside, -INT16_MIN, losses))
            entries += bytesOf(qint16(-inside.value - 1));
    }
    return entries;
}

void layOutNiche(Fields& fields, Niche& niche)
{
    constexpr ItemId noItem(-1);

    fields.place(u16(0), u16(2), niche.side);
    fields.number(i16(4), niche.centreX);
    fields.number(i16(6), niche.bottom);
    fields.number(i16(8), niche.width);
    fields.number(i16(10), niche.height);

    QList<ItemId> items;
    while (items.size() < Niche::capacity) {
        ItemId item = niche.items.value(items.size(), noItem);
        fields.countedItem(u16(12)[size_t(items.size())], item);
        if (item == noItem)
            break;
        items.append(item);
    }
    niche.items = items;
}

void layOutPlacement(Fields& fields, PlacedMonster& monster)
{
    // The game reads only 12 of the kind's 14 bits.
    fields.place(u16(0), u16(2).bits(14, 2), monster.place);
    fields.number(u16(2).bits(0, 12), monster.kind);
}

} // namespace

void forEachProgram(const Map& map, const std::function<void(Place, const Program&)>& visit)
{
    map.sectors.forEach([&](qsizetype index, const Sector& sector) {
        for (const Direction direction : allDirections) {
            if (const Program& program = sector.sides[size_t(direction)].program; !program.isEmpty())
                visit({SectorId(int(index)), direction}, program);
        }
    });
}

Result<> readPrograms(const Block& block, Map& map)
{
    forEachProgram(Map(map), [&](Place place, const Program& /*program*/) { map.edit(place).program.clear(); });

    for (Cursor cursor(block); !cursor.atEnd();) {
        const auto index = cursor.next<quint32>();
        if (!index)
            return fail(index.error());
        if (*index == 0)
            break;

        const Place place = placeAt(*index);
        if (place.sector.value >= map.sectors.size())
            return cursor.damaged(missingSector(place.sector));
        const auto program = readProgram(cursor);
        if (!program)
            return fail(program.error());
        map.edit(place).program = *program;
    }
    return {};
}

QByteArray writePrograms(const Map& map, LossLog& losses)
{
    const QByteArray end = bytesOf<quint32>(0);

    QByteArray payload;
    forEachProgram(map, [&](Place place, const Program& program) {
        // An index of 0 would end the block. That is the north side of sector 0, which is never used.
        if (indexOf(place) == 0)
            return;
        if (program.size() > longestProgram)
            losses.note(Loss::NumberOutOfRange, program.size());

        payload += bytesOf(indexOf(place));
        for (LineId id; id.value < std::min<qsizetype>(program.size(), longestProgram); ++id.value) {
            const QByteArray line = writeLine(program[id.value], id, losses);
            payload += bytesOf(quint32(line.size())) + line;
        }
        payload += end;
    });
    return payload.isEmpty() ? payload : payload + end;
}

Result<> readPiles(const Block& block, Map& map)
{
    map.piles.clear();
    for (Cursor cursor(block); !cursor.atEnd();) {
        const auto corner = cursor.next<quint32>().map(placeAt);
        if (!corner)
            return fail(corner.error());
        if (corner->sector.value > limits::sectors)
            return cursor.damaged(missingSector(corner->sector));

        const auto items = readPlacedItems(cursor);
        if (!items)
            return fail(items.error());
        map.piles.append({*corner, *items});
    }
    return {};
}

QByteArray writePiles(const Map& map, LossLog& losses)
{
    QByteArray payload;
    for (const Pile& pile : map.piles) {
        payload += bytesOf(indexOf(pile.corner));
        for (const PlacedItem& item : pile.items)
            payload += entriesOf(item, losses);
        payload += bytesOf<qint16>(0);
    }
    return payload;
}

Result<> readNiches(const Block& block, Map& map)
{
    return block.records(nicheSize).map([&](const std::vector<QByteArrayView>& records) {
        map.niches.clear();
        for (const QByteArrayView record : records) {
            if (auto niche = unpack<Niche>(record, layOutNiche); niche.side.sector != nowhere)
                map.niches.append(std::move(niche));
        }
    });
}

QByteArray writeNiches(const Map& map, LossLog& losses)
{
    QByteArray payload;
    for (Niche niche : map.niches) {
        niche.items.removeIf([&](ItemId item) { return !fitsAnEntry(item, UINT16_MAX, losses); });
        if (niche.items.size() > Niche::capacity)
            losses.note(Loss::CrowdedNiche, niche.side.sector.value);
        payload += pack(niche, nicheSize, layOutNiche, losses);
    }
    return payload;
}

Result<> readMonsters(const Block& block, Map& map)
{
    return block.records(placementSize).map([&](const std::vector<QByteArrayView>& records) {
        map.monsters.clear();
        for (const QByteArrayView record : records) {
            Fields fields(record);
            layOutPlacement(fields, map.monsters.emplaceBack());
        }
    });
}

QByteArray writeMonsters(const Map& map, LossLog& losses)
{
    if (map.monsters.size() > mostMonsters)
        losses.note(Loss::TooManyMonsters, map.monsters.size());

    QByteArray payload;
    for (PlacedMonster monster : map.monsters) {
        Fields fields(QByteArray(placementSize, '\0'), placementSize, losses);
        layOutPlacement(fields, monster);
        payload += fields.bytes();
    }
    return payload;
}

} // namespace kostka::dungeon::skeldal
