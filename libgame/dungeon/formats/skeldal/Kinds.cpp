#include "libgame/dungeon/formats/skeldal/Kinds.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"

#include <set>

namespace kostka::dungeon::skeldal {
namespace {

constexpr int itemKindsType = 0x8001;
constexpr int monsterKindSize = 376;
constexpr int placesForLoot = 16;
constexpr qint32 enemyFileVersion = 256;

void layOutMonsterKind(Fields& fields, MonsterKind& kind)
{
    fields.text(0, 30, kind.name);
    fields.ids(i16(30), 1, 0, kind.spells);
    fields.numbers(i16(32), kind.pictureCentres);
    fields.numbers(i16(234), kind.stats);
    fields.ids(i16(282), placesForLoot, 1, kind.loot);
    fields.number(i16(314), kind.health);
    fields.number(i16(316), kind.id);
    fields.number(i16(318), kind.speed);
    fields.number(i16(320), kind.sight);
    fields.number(i16(322), kind.fightDistance);
    fields.number(u8(324), kind.behaviour);
    fields.number(u16(326), kind.killBonus);
    fields.number(u8(328), kind.readinessToFlee);
    fields.numbers(u8(329), kind.frameCounts);
    fields.text(335, 7, kind.pictureStem);
    fields.number(i32(342), kind.experience);
    fields.number(u8(346), kind.traits);
    fields.number(u8(355), kind.hitFrame);
    fields.numbers(u16(356), kind.sounds);
    fields.number(i8(364), kind.palette);
    fields.number(i16(366), kind.dialogue);
    fields.number(u8(368), kind.dialogueFlags);
    fields.number(u16(369), kind.money);
    fields.number(u16(371), kind.specproc);
}

QByteArray enemyFileHeader()
{
    return bytesOf(enemyFileVersion) + bytesOf<qint32>(monsterKindSize);
}

template <class Kind>
QList<Kind> unpackKinds(QByteArrayView records, int size, void (*layout)(Fields&, Kind&))
{
    QList<Kind> kinds;
    for (qsizetype position = 0; position < records.size(); position += size)
        kinds.append(unpack<Kind>(records.sliced(position, size), layout));
    return kinds;
}

void noteWhatHasNoField(const ItemKind& kind, LossLog& losses)
{
    if (kind.hasReach)
        losses.note(Loss::Reach, kind.name);
}

void noteWhatHasNoField(const MonsterKind& kind, LossLog& losses)
{
    if (kind.hasReach)
        losses.note(Loss::Reach, kind.name);
    if (kind.spells.size() > 1 || kind.loot.size() > placesForLoot || kind.deathScript > 0)
        losses.note(Loss::MonsterLists, kind.name);
    if (kind.size != MonsterKind().size || !kind.frames.isEmpty() || !kind.attackPicture.isEmpty() ||
        !kind.hurtPicture.isEmpty())
        losses.note(Loss::MonsterFrames, kind.name);
}

template <class Kind>
QByteArray packKinds(const QList<Kind>& kinds, int size, void (*layout)(Fields&, Kind&), LossLog& losses)
{
    QByteArray records;
    for (const Kind& kind : kinds) {
        records += pack(kind, size, layout, losses);
        noteWhatHasNoField(kind, losses);
        if (kind.isPlaceholder)
            losses.note(Loss::WrittenPlaceholder, kind.name);
    }
    return records;
}

/// A placeholder that the author has given any properties is worth writing.
bool isBareItem(const ItemKind& kind)
{
    return kind == ItemKind{.name = kind.name, .isPlaceholder = true};
}

bool isBareMonster(const MonsterKind& kind)
{
    return kind == MonsterKind{.id = kind.id, .name = kind.name, .isPlaceholder = true};
}

} // namespace

void layOutItemKind(Fields& fields, ItemKind& kind)
{
    fields.text(0, 32, kind.name);
    fields.text(32, 32, kind.description);
    fields.numbers(i16(64), kind.statChanges);
    fields.numbers(i16(112), kind.leastStats);
    fields.number(i16(120), kind.weight);
    fields.number(i16(122), kind.capacity);
    fields.number(u16(124), kind.itemClass);
    fields.number(u16(126), kind.slot);
    fields.number(u16(128).bit(0), kind.breaksOnImpact);
    fields.number(u16(128).bit(1), kind.existsOnlyInUse);
    fields.number(i16(130), kind.spell);
    fields.number(i16(132), kind.mana);
    fields.number(i16(136), kind.specialEvent);
    fields.number(u16(138), kind.icon);
    fields.number(u16(140), kind.appearance);
    fields.number(i16(142), kind.freeValue);
    fields.number(i16(144), kind.keyNumber);
    fields.numbers(i16(146), kind.figurePositions);
    fields.number(u8(154), kind.weaponClass);
    fields.number(u16(156), kind.sound);
    fields.numbers(i16(158), kind.flightPictures);
    fields.number(i32(190), kind.price);
    fields.number(u8(194), kind.attackAnimation);
    fields.number(u8(195), kind.hitFrame);
    fields.number(u8(196), kind.nicheLift);
}

Result<> readOwnMonsterKinds(const Block& block, Map& map)
{
    if (const auto whole = block.records(monsterKindSize); !whole)
        return fail(whole.error());

    map.monsterKinds = unpackKinds(block.payload, monsterKindSize, layOutMonsterKind);
    return {};
}

QByteArray writeOwnMonsterKinds(const Map& map, LossLog& losses)
{
    return packKinds(map.monsterKinds, monsterKindSize, layOutMonsterKind, losses);
}

Result<> readItemFile(const QByteArray& bytes, Adventure& adventure)
{
    const auto file = Container::read(bytes);
    if (!file)
        return fail(file.error());
    const auto kinds = file->single(itemKindsType, limits::skeldalKindMebibytes * limits::mebibyte);
    if (!kinds)
        return fail(kinds.error());
    if (const auto whole = kinds->records(itemKindSize); !whole)
        return fail(whole.error());

    adventure.itemKinds = unpackKinds(kinds->payload, itemKindSize, layOutItemKind);

    // If the file has other blocks, an empty block marks the position of the kinds among them.
    adventure.itemBlocks.clear();
    for (const Block& block : file->blocks()) {
        if (block.type != itemKindsType)
            adventure.itemBlocks.append(block.kept());
        else if (file->blocks().size() > 1)
            adventure.itemBlocks.append(ForeignBlock{itemKindsType});
    }
    return {};
}

Result<> readEnemyFile(const QByteArray& bytes, Adventure& adventure)
{
    if (const auto fits = checkFileSize(bytes.size(), limits::skeldalKindMebibytes); !fits)
        return fits;

    const QByteArray header = enemyFileHeader();
    if (!bytes.startsWith(header))
        return damagedAt(0, translate("Dungeon", "The file does not begin as Skeldal's file of monsters does."));

    const QByteArrayView records = QByteArrayView(bytes).sliced(header.size());
    if (const qsizetype rest = records.size() % monsterKindSize; rest != 0)
        return damagedAt(bytes.size() - rest, cutOffRecord());

    adventure.monsterKinds = unpackKinds(records, monsterKindSize, layOutMonsterKind);
    return {};
}

std::optional<QByteArray> writeItemFile(const Adventure& adventure, LossLog& losses)
{
    if (std::ranges::all_of(adventure.itemKinds, isBareItem))
        return std::nullopt;

    QList<ForeignBlock> blocks = adventure.itemBlocks;
    auto kinds = std::ranges::find(blocks, itemKindsType, &ForeignBlock::type);
    if (kinds == blocks.end())
        kinds = blocks.emplace(blocks.cbegin(), ForeignBlock{itemKindsType});
    kinds->bytes = packKinds(adventure.itemKinds, itemKindSize, layOutItemKind, losses);
    return Container::write(blocks);
}

std::optional<QByteArray> writeEnemyFile(const Adventure& adventure, LossLog& losses)
{
    if (std::ranges::all_of(adventure.monsterKinds, isBareMonster))
        return std::nullopt;
    return enemyFileHeader() + packKinds(adventure.monsterKinds, monsterKindSize, layOutMonsterKind, losses);
}

bool coversItemFile(const Adventure& adventure, const QByteArray& existing)
{
    Adventure old;
    if (!readItemFile(existing, old) || old.itemKinds.size() > adventure.itemKinds.size())
        return false;

    const auto isKept = [&](const ForeignBlock& block) {
        return block.bytes.isEmpty() || adventure.itemBlocks.contains(block);
    };
    return std::ranges::all_of(old.itemBlocks, isKept) &&
           std::ranges::none_of(adventure.itemKinds.first(old.itemKinds.size()), &ItemKind::isPlaceholder);
}

bool coversEnemyFile(const Adventure& adventure, const QByteArray& existing)
{
    std::set<MonsterKindId> real;
    for (const MonsterKind& kind : adventure.monsterKinds) {
        if (!kind.isPlaceholder)
            real.insert(kind.id);
    }

    // A kind of ours may have been written under a number that it no longer gets.
    const auto isCovered = [&](const MonsterKind& kind) {
        return real.contains(kind.id) || std::ranges::any_of(adventure.monsterKinds, [&](const MonsterKind& ours) {
                   return !ours.isPlaceholder && kind.spare.isEmpty() && !kind.name.isEmpty() && ours.name == kind.name;
               });
    };

    Adventure old;
    return readEnemyFile(existing, old) && std::ranges::all_of(old.monsterKinds, isCovered);
}

} // namespace kostka::dungeon::skeldal
