#include "tests/support/dungeon/SkeldalBytes.h"

#include <QtEndian>

namespace kostka::test {
namespace {

const QByteArray rawMarker("<BLOCK>\0", 8);

QByteArray rawWall()
{
    return recordOf(16, {{0, le8(1)}, {6, le8(125)}, {7, le8(80)}, {8, le32(0x21e)}});
}

QByteArray rawPassage()
{
    return recordOf(16, {{6, le8(125)}, {7, le8(80)}, {8, le32(0x81)}});
}

} // namespace

QByteArray le8(int number)
{
    return {1, char(number)};
}

QByteArray le16(int number)
{
    return le8(number) + le8(number >> 8);
}

QByteArray le32(qint64 number)
{
    return le16(int(number & 0xffff)) + le16(int(number >> 16 & 0xffff));
}

QByteArray padded(const QByteArray& bytes, int size)
{
    return bytes.leftJustified(size, '\0');
}

QByteArray recordOf(int size, const std::map<int, QByteArray>& fields)
{
    QByteArray record(size, '\0');
    for (const auto& [offset, bytes] : fields)
        record.replace(offset, bytes.size(), bytes);
    return record;
}

QByteArray fileOf(const RawBlocks& blocks)
{
    QByteArray file;
    for (const auto& [type, payload] : blocks + RawBlocks{{0x8000, le32(4)}})
        file += rawMarker + le32(type) + le32(payload.size()) + le32(file.size() + 20 + payload.size()) + payload;
    return file;
}

RawBlocks blocksOf(const QByteArray& file)
{
    RawBlocks blocks;
    for (qsizetype offset = 0;; offset += 20 + blocks.last().second.size()) {
        const auto type = qFromLittleEndian<quint32>(file.data() + offset + 8);
        if (type == 0x8000)
            return blocks;
        blocks.emplaceBack(type, file.mid(offset + 20, qFromLittleEndian<quint32>(file.data() + offset + 12)));
    }
}

QByteArray payloadOf(const QByteArray& file, quint32 type)
{
    for (const auto& block : blocksOf(file)) {
        if (block.first == type)
            return block.second;
    }
    return {};
}

QByteArray lineBytes(int opcode, int triggers, const QByteArray& fields)
{
    return le8(opcode) + le16(triggers) + fields;
}

QByteArray programBytes(int side, const QList<QByteArray>& lines)
{
    QByteArray bytes = le32(side);
    for (const QByteArray& line : lines)
        bytes += le32(line.size()) + line;
    return bytes + le32(0);
}

RawMap RawMap::corridor(int length)
{
    RawMap map;
    map.blocks = {{0x800A, recordOf(105, {{64, le32(1)}, {68, le32(1)}})},
                  {0x8001, rawWall().repeated(4)},
                  {0x8002, padded({}, 16)},
                  {0x8009, padded({}, 8)}};

    for (int id = 1; id <= length; ++id) {
        const int east = id < length ? id + 1 : 0;
        const int west = id - 1;
        map.blocks[0x8001] +=
            rawWall() + (east ? rawPassage() : rawWall()) + rawWall() + (west ? rawPassage() : rawWall());
        map.blocks[0x8002] += recordOf(16, {{0, le8(1)}, {1, le8(1)}, {3, le8(1)}, {8, le16(east)}, {12, le16(west)}});
        map.blocks[0x8009] += recordOf(8, {{0, le16(id)}});
    }
    return map;
}

RawMap RawMap::tower()
{
    RawMap map = corridor(4);
    map.blocks[0x800A] = recordOf(104, {{64, le32(1)}, {68, le32(1)}, {72, "B\xa1l\xa0 v\x88\x91"}, {102, "T\1"}});

    // Sector 4 has been erased, and still has exits.
    map.setSector(3, 8, le16(0));
    map.setSide(3, 1, 0, rawWall());
    map.setSector(4, 3, le8(0));
    map.setSector(4, 6, le16(60'000));

    // Closed doors of seven frames, which repeat what they receive on the facing side.
    for (const auto& [sector, direction] : {std::pair(1, 1), {2, 3}, {2, 1}, {3, 3}}) {
        map.setSide(sector, direction, 0, le8(2));
        map.setSide(sector, direction, 8, le32(0x0040021e) + le8(6));
    }

    // A lever toggles the first door. Its direction byte has more than the direction in it.
    map.setSide(1, 0, 1, le8(3) + le8(0) + le8(0x7d) + le16(1));
    map.setSide(1, 0, 8, le32(0x1e80221e) + le8(0) + le8(3) + le8(0) + le8(3));

    // Touching the second shows text 1, and opens it three ticks later.
    map.blocks[0x800D] = programBytes(9, {lineBytes(3, 4, le8(0xcc) + le32(1)),
                                          lineBytes(4, 4, le8(0x1e) + le16(2) + le16(1) + le16(1) + le8(3))}) +
                         le32(0);

    for (const quint32 type : {0x8003, 0x8004, 0x8005})
        map.blocks[type] = QByteArray("ZED01.PCX\0dvere1.pcx\0PAKA1.PCX\0\0", 32);
    map.blocks[0x8006] = padded("STROP.PCX", 10);
    map.blocks[0x8007] = padded("PODL.PCX", 9);
    map.blocks[0x8011] = recordOf(376, {{0, "Str\xa0\x91"}, {20, "old name"}, {226, "\7\7"}, {316, le16(5)}});
    map.blocks[0x8012] = padded("KROK.WAV", 9);
    map.blocks[0x8010] = padded({}, 32) + recordOf(32, {{4, le16(250)}});
    map.blocks[0x8013] = "decoy" + fileOf({});
    map.afterTheEnd = fileOf({{0x8013, "more decoy"}});
    return map;
}

void RawMap::setSide(int sector, int direction, int offset, const QByteArray& bytes)
{
    blocks[0x8001].replace(16 * (4 * sector + direction) + offset, bytes.size(), bytes);
}

void RawMap::setSector(int sector, int offset, const QByteArray& bytes)
{
    blocks[0x8002].replace(16 * sector + offset, bytes.size(), bytes);
}

void RawMap::setLayout(int sector, int offset, const QByteArray& bytes)
{
    blocks[0x8009].replace(8 * sector + offset, bytes.size(), bytes);
}

QByteArray RawMap::file() const
{
    RawBlocks ordered;
    std::map<quint32, QByteArray> rest = blocks;
    for (const quint32 type : {0x800A, 0x8001, 0x8002, 0x8009, 0x8003, 0x8004, 0x8005, 0x8006, 0x8007, 0x8008, 0x800B,
                               0x800D, 0x800C, 0x8011, 0x8012, 0x800F, 0x8010}) {
        if (const auto block = rest.extract(type))
            ordered.emplaceBack(type, block.mapped());
    }
    return fileOf(ordered + RawBlocks(rest.begin(), rest.end())) + afterTheEnd;
}

} // namespace kostka::test
