#include "libgame/dungeon/formats/skeldal/Container.h"
#include "libgame/core/Limits.h"

namespace kostka::dungeon::skeldal {
namespace {

constexpr int endType = 0x8000;
constexpr quint32 endPayload = 4;

constexpr int typeOffset = 8;
constexpr int lengthOffset = 12;
constexpr int headerSize = 20;

QString nameOfType(int type)
{
    return "0x" + QString::number(quint32(type), 16).toUpper().rightJustified(4, u'0');
}

void appendBlock(QByteArray& file, int type, const QByteArray& payload)
{
    const auto nextBlock = quint32(file.size() + headerSize + payload.size());
    file.append(blockMarker).append(bytesOf(type)).append(bytesOf(quint32(payload.size())));
    file.append(bytesOf(nextBlock)).append(payload);
}

/// The block whose header lies at `offset`. The header's pointer to the next block is not to be trusted.
Result<Block> blockAt(QByteArrayView file, qint64 offset)
{
    const QByteArrayView rest = file.sliced(offset);
    if (!blockMarker.startsWith(rest.first(std::min(rest.size(), blockMarker.size()))))
        return damagedAt(offset, translate("Dungeon", "A block of a Skeldal file should begin here, but none does."));
    if (rest.size() < headerSize)
        return damagedAt(offset, translate("Dungeon", "The file is cut off: it ends before its end block."));

    Block block{.type = qFromLittleEndian<qint32>(rest.data() + typeOffset), .offset = offset + headerSize};
    const qint64 length = qFromLittleEndian<quint32>(rest.data() + lengthOffset);
    if (const qint64 left = rest.size() - headerSize; length > left) {
        return block.damaged(translate("Dungeon", "The block's length is %1, but the rest of the file is only %2.")
                                 .arg(length)
                                 .arg(left),
                             -headerSize);
    }
    block.payload = rest.sliced(headerSize, length);
    return block;
}

} // namespace

tl::unexpected<Error> Block::damaged(const Text& cause, qint64 position) const
{
    const Text place = translate("Dungeon", "block %1, offset %2").arg(nameOfType(type)).arg(offset + position);
    return fail(Error{.cause = cause, .place = place});
}

Result<std::vector<QByteArrayView>> Block::records(int size) const
{
    if (const qsizetype rest = payload.size() % size; rest != 0)
        return damaged(cutOffRecord(), payload.size() - rest);

    std::vector<QByteArrayView> records;
    for (qsizetype position = 0; position < payload.size(); position += size)
        records.push_back(payload.sliced(position, size));
    return records;
}

Result<Container> Container::read(const QByteArray& bytes)
{
    // Payloads may hold false markers, so only their lengths lead from one block to the next.
    Container container;
    for (qint64 offset = 0;;) {
        const auto block = blockAt(bytes, offset);
        if (!block)
            return fail(block.error());

        container.m_end = offset;
        offset = block->offset + block->payload.size();
        if (block->type == endType) {
            if (offset < bytes.size())
                container.m_blocks.push_back({trailerType, QByteArrayView(bytes).sliced(offset), offset});
            return container;
        }
        if (container.m_blocks.size() == limits::skeldalBlocks)
            return block->damaged(
                translate("Dungeon", "A Skeldal file holds at most %1 blocks.").arg(limits::skeldalBlocks),
                -headerSize);
        container.m_blocks.push_back(*block);
    }
}

QByteArray Container::write(const QList<ForeignBlock>& blocks)
{
    QByteArray file;
    QByteArray trailer;
    for (const ForeignBlock& block : blocks) {
        if (block.type == trailerType)
            trailer += block.bytes;
        else
            appendBlock(file, block.type, block.bytes);
    }
    appendBlock(file, endType, bytesOf(endPayload));
    return file + trailer;
}

Result<Block> Container::single(int type, qsizetype mostBytes) const
{
    std::optional<Block> found;
    for (const Block& block : m_blocks) {
        if (block.type != type)
            continue;
        if (found)
            return block.damaged(translate("Dungeon", "The file has this block twice."), -headerSize);
        if (block.payload.size() > mostBytes) {
            return block.damaged(translate("Dungeon", "The block's length is %1, which is over the limit of %2.")
                                     .arg(block.payload.size())
                                     .arg(mostBytes),
                                 -headerSize);
        }
        found = block;
    }
    return found.value_or(Block{.type = type, .offset = m_end});
}

Result<QByteArrayView> Cursor::take(qint64 count)
{
    m_lastPosition = m_position;
    if (count > m_block.payload.size() - m_position)
        return damaged(cutOffRecord());

    m_position += count;
    return m_block.payload.sliced(m_lastPosition, count);
}

tl::unexpected<Error> damagedAt(qint64 offset, const Text& cause)
{
    return fail(Error{.cause = cause, .place = translate("Dungeon", "offset %1").arg(offset)});
}

Text cutOffRecord()
{
    return translate("Dungeon", "The record that begins here is cut off.");
}

} // namespace kostka::dungeon::skeldal
