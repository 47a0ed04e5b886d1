#include "libgame/dungeon/formats/skeldal/MapFile.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/formats/skeldal/Contents.h"
#include "libgame/dungeon/formats/skeldal/Grid.h"
#include "libgame/dungeon/formats/skeldal/Kamenicky.h"
#include "libgame/dungeon/formats/skeldal/Kinds.h"

namespace kostka::dungeon::skeldal {
namespace {

constexpr int settingsType = 0x800A;

/// The size of the settings that all of Skeldal's editors agree on. Real files have shorter and longer blocks.
constexpr int settingsSize = 105;

constexpr qsizetype mebibyte = qsizetype(1024) * 1024;

void layOutSettings(Fields& fields, Map& map)
{
    constexpr int backdropSize = 13;
    for (size_t i = 0; i < map.backdrops.size(); ++i)
        fields.fileName(backdropSize * int(i), backdropSize, map.backdrops[i]);

    fields.numbers(i32(52), map.fog);
    fields.coded(
        u32(64), map.start.sector, [](qint64 id) { return id > limits::sectors ? nowhere : SectorId(int(id)); },
        [](SectorId id) { return id.value; });
    fields.number(i32(68), map.start.direction);
    fields.text(72, 30, map.name);
    fields.coded(
        u8(102), map.environment,
        [](qint64 value) { return value > int(Environment::Town) ? Environment::Normal : Environment(value); },
        [](Environment environment) { return int(environment); });
    fields.number(u8(103), map.hasOwnMonsterKinds);
    fields.number(u8(104), map.shadesAutomatically);
}

QByteArray writeSettings(const Map& map, LossLog& losses)
{
    Map values = map;
    Fields fields(map.spare.isEmpty() ? QByteArray(settingsSize, '\0') : map.spare, settingsSize, losses);
    layOutSettings(fields, values);
    return fields.bytes();
}

Result<> readSettings(const Block& block, Map& map)
{
    Fields fields(block.payload);
    layOutSettings(fields, map);

    map.spare.clear();
    if (LossLog ignored; writeSettings(map, ignored) != block.payload)
        map.spare = block.payload.toByteArray();
    return {};
}

QStringList namesIn(const Block& block)
{
    QStringList names = fromKamenicky(block.payload).split(QChar(0));
    if (names.last().isEmpty())
        names.removeLast();
    return names;
}

QByteArray nameList(const QStringList& names, LossLog& losses)
{
    QByteArray payload;
    for (const QString& name : names) {
        losses.checkFileName(name);
        payload += toKamenicky(name, losses) + '\0';
    }
    return payload;
}

/// A block outside the grid, and the part of a map that it holds. A block that is absent reads as an empty one.
struct MapPart
{
    int type = 0;
    std::function<Result<>(const Block&, Map&)> read;
    std::function<QByteArray(const Map&, LossLog&)> write;
    qsizetype mostBytes = mebibyte; ///< a few bytes in the file can be a large record in memory
};

MapPart listPart(int type, QStringList Map::* list)
{
    const auto read = [list](const Block& block, Map& map) -> Result<> {
        map.*list = namesIn(block);
        return {};
    };
    return {type, read, [list](const Map& map, LossLog& losses) { return nameList(map.*list, losses); }};
}

/// One of the three lists of wall pictures, which run in parallel.
MapPart wallPart(int type, QString WallPicture::* view)
{
    const auto read = [view](const Block& block, Map& map) -> Result<> {
        const QStringList names = namesIn(block);
        map.wallPictures.resize(std::max(names.size(), map.wallPictures.size()));
        for (qsizetype i = 0; i < map.wallPictures.size(); ++i)
            map.wallPictures[i].*view = names.value(i);
        return {};
    };
    const auto write = [view](const Map& map, LossLog& losses) {
        QStringList names;
        for (const WallPicture& picture : map.wallPictures)
            names.append(picture.*view);
        return nameList(names, losses);
    };
    return {type, read, write};
}

/// In the order that the game needs. The grid follows the settings.
const std::vector<MapPart>& parts()
{
    static const std::vector<MapPart> parts{
        {settingsType, readSettings, writeSettings},
        wallPart(0x8003, &WallPicture::front),
        wallPart(0x8004, &WallPicture::left),
        wallPart(0x8005, &WallPicture::right),
        listPart(0x8006, &Map::ceilingPictures),
        listPart(0x8007, &Map::floorPictures),
        listPart(0x8008, &Map::leftArches),
        listPart(0x800B, &Map::rightArches),
        {0x800D, readPrograms, writePrograms, 16 * mebibyte},
        {0x800C, readPiles, writePiles, 4 * mebibyte},
        {0x8011, readOwnMonsterKinds, writeOwnMonsterKinds, 16 * mebibyte},
        listPart(0x8012, &Map::monsterSounds),
        {0x800F, readMonsters, writeMonsters, 4 * mebibyte},
        {0x8010, readNiches, writeNiches, 16 * mebibyte},
    };
    return parts;
}

bool isUnderstoodBlock(int type)
{
    return isGridBlock(type) || std::ranges::find(parts(), type, &MapPart::type) != parts().end();
}

/// Some oddities belong to no one record: blank niches, programs out of order, lists of unequal length. A block that
/// has them is kept whole, and is written back unchanged while that part of the map is not edited.
QByteArray payloadOf(const MapPart& part, const Map& map, LossLog& losses)
{
    const QByteArray payload = part.write(map, losses);
    const auto kept = std::ranges::find(map.foreignBlocks, part.type, &ForeignBlock::type);
    if (kept == map.foreignBlocks.end() || kept->bytes.size() > part.mostBytes)
        return payload;

    Map asImported = map;
    LossLog ignored;
    const bool isUnchanged =
        part.read({part.type, kept->bytes}, asImported) && part.write(asImported, ignored) == payload;
    return isUnchanged ? kept->bytes : payload;
}

} // namespace

Result<Map> readMapFile(const QByteArray& bytes)
{
    const auto file = Container::read(bytes);
    if (!file)
        return fail(file.error());

    Map map;
    if (const auto done = readGrid(*file, map); !done)
        return fail(done.error());

    std::vector<Block> blocks;
    for (const MapPart& part : parts()) {
        const auto done = file->single(part.type, part.mostBytes).and_then([&](const Block& block) {
            return part.read(blocks.emplace_back(block), map);
        });
        if (!done)
            return fail(done.error());
    }

    for (size_t i = 0; i < blocks.size(); ++i) {
        if (LossLog ignored; parts()[i].write(map, ignored) != blocks[i].payload)
            map.foreignBlocks.append(blocks[i].kept());
    }
    for (const Block& block : file->blocks()) {
        if (!isUnderstoodBlock(block.type))
            map.foreignBlocks.append(block.kept());
    }
    return map;
}

QByteArray writeMapFile(const Map& map, LossLog& losses)
{
    QList<ForeignBlock> blocks;
    for (const MapPart& part : parts()) {
        if (const QByteArray payload = payloadOf(part, map, losses); !payload.isEmpty())
            blocks.append({part.type, payload});
        if (part.type == settingsType)
            blocks.append(writeGrid(map, losses));
    }

    for (const ForeignBlock& block : map.foreignBlocks) {
        if (!isUnderstoodBlock(block.type))
            blocks.append(block);
    }
    return Container::write(blocks);
}

} // namespace kostka::dungeon::skeldal
