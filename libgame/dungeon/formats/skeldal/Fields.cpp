#include "libgame/dungeon/formats/skeldal/Fields.h"

#include "libgame/dungeon/formats/skeldal/Kamenicky.h"

namespace kostka::dungeon::skeldal {

Fields::Fields(QByteArrayView bytes)
    : m_bytes(QByteArray::fromRawData(bytes.data(), bytes.size()))
{}

Fields::Fields(QByteArray base, int fullSize, LossLog& losses)
    : m_bytes(std::move(base))
    , m_fullSize(fullSize)
    , m_losses(&losses)
{}

void Fields::place(FieldPlace sector, FieldPlace direction, Place& value)
{
    number(sector, value.sector);
    number(direction, value.direction);
}

void Fields::countedItem(FieldPlace spot, ItemId& item)
{
    coded(spot, item, [](qint64 entry) { return ItemId(int(entry) - 1); }, [](ItemId id) { return id.value + 1; });
}

void Fields::text(int offset, int size, QString& words)
{
    const QByteArrayView field = view(offset, size);
    const QString stored = fromKamenicky({field.begin(), std::ranges::find(field, '\0')});

    if (!m_losses) {
        words = stored;
    } else if (stored != words) {
        const QByteArray bytes = toKamenicky(words, *m_losses);
        if (bytes.size() > size)
            m_losses->note(Loss::CutText, words);
        std::ranges::copy(bytes.leftJustified(size, '\0', true), room(offset, size));
    }
}

void Fields::fileName(int offset, int size, QString& name)
{
    text(offset, size, name);
    if (m_losses)
        m_losses->checkFileName(name);
}

void Fields::put(FieldPlace spot, qint64 number)
{
    const qint64 values = qint64(1) << spot.bitCount;
    const qint64 least = spot.isSigned ? -values / 2 : 0;
    const qint64 bits = std::clamp(number, least, least + values - 1) & (values - 1);

    char* bytes = room(spot.offset, spot.size);
    const qint64 otherBits = littleEndian({bytes, spot.size}) & ~((values - 1) << spot.firstBit);
    for (int i = 0; i < spot.size; ++i)
        bytes[i] = char((otherBits | bits << spot.firstBit) >> 8 * i);
}

char* Fields::room(int offset, int size)
{
    if (m_origin + offset + size > m_bytes.size())
        m_bytes = m_bytes.leftJustified(m_fullSize, '\0');
    return m_bytes.data() + m_origin + offset;
}

} // namespace kostka::dungeon::skeldal
