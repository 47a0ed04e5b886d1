#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"

namespace kostka::dungeon::skeldal {

/// Where a little-endian number lies in a record.
struct FieldPlace
{
    int offset = 0;
    int size = 1;
    bool isSigned = false;
    int firstBit = 0;
    int bitCount = 8 * size;

    constexpr FieldPlace bits(int first, int count) const { return {offset, size, false, first, count}; }
    constexpr FieldPlace bit(int index) const { return bits(index, 1); }

    /// In a row of such numbers that begins here.
    constexpr FieldPlace operator[](size_t index) const { return {offset + size * int(index), size, isSigned}; }
};

constexpr FieldPlace i8(int offset)
{
    return {offset, 1, true};
}
constexpr FieldPlace u8(int offset)
{
    return {offset, 1};
}
constexpr FieldPlace i16(int offset)
{
    return {offset, 2, true};
}
constexpr FieldPlace u16(int offset)
{
    return {offset, 2};
}
constexpr FieldPlace i32(int offset)
{
    return {offset, 4, true};
}
constexpr FieldPlace u32(int offset)
{
    return {offset, 4};
}

/// Copies values between a record's bytes and the model, in either direction, so that each layout is stated once.
/// Writing starts from existing bytes, and changes only the fields whose values differ. Given the bytes that a record
/// was imported from, it therefore keeps whatever the model has no place for.
class Fields
{
public:
    /// For reading. The bytes must outlive this.
    explicit Fields(QByteArrayView bytes);

    /// For writing over `base`, which grows to `fullSize` only if a field beyond its end is not zero.
    Fields(QByteArray base, int fullSize, LossLog& losses);

    const QByteArray& bytes() const { return m_bytes; }

    /// Whether a field lay beyond the end, where everything reads as zero.
    bool isCutShort() const { return m_isCutShort; }

    /// Counts further offsets from there, for a record inside this one.
    void moveOrigin(int offset) { m_origin = offset; }

    /// A value that `decode` makes from the stored number, and `encode` turns back into one.
    template <class T, class Decode, class Encode>
    void coded(FieldPlace spot, T& value, const Decode& decode, const Encode& encode)
    {
        const T stored = decode(get(spot));
        if (!m_losses) {
            value = stored;
        } else if (stored != value) {
            put(spot, encode(value));
            if (decode(get(spot)) != value)
                m_losses->note(Loss::NumberOutOfRange, encode(value));
        }
    }

    /// An int, bool, enum, id or set of flags.
    template <class T>
    void number(FieldPlace spot, T& value)
    {
        coded(spot, value, fromNumber<T>, toNumber<T>);
    }

    template <size_t count>
    void numbers(FieldPlace first, std::array<int, count>& values)
    {
        for (size_t i = 0; i < count; ++i)
            number(first[i], values[i]);
    }

    void place(FieldPlace sector, FieldPlace direction, Place& value);

    /// An item as its index plus 1.
    void countedItem(FieldPlace spot, ItemId& item);

    /// A row of numbers, of which those above 0 are the ids plus `offset`. Ids beyond `count` are not written.
    template <class IdType>
    void ids(FieldPlace first, int count, int offset, QList<IdType>& list)
    {
        QList<IdType> stored;
        for (int i = 0; i < count; ++i) {
            if (const qint64 entry = get(first[size_t(i)]); entry > 0)
                stored << IdType(int(entry) - offset);
        }

        if (!m_losses)
            list = stored;
        for (int i = 0; i < count && stored != list; ++i) {
            int entry = i < list.size() ? list.at(i).value + offset : 0;
            number(first[size_t(i)], entry);
        }
    }

    /// Words that end at a zero, or with the field.
    void text(int offset, int size, QString& words);
    void fileName(int offset, int size, QString& name);

private:
    template <class T>
    static T fromNumber(qint64 number)
    {
        if constexpr (std::is_same_v<T, Direction>)
            return turned(Direction::North, int(number));
        else if constexpr (requires { typename T::Int; })
            return T::fromInt(typename T::Int(number));
        else if constexpr (std::is_class_v<T>)
            return T(int(number));
        else
            return T(number);
    }

    template <class T>
    static qint64 toNumber(T value)
    {
        if constexpr (requires { value.toInt(); })
            return value.toInt();
        else if constexpr (std::is_class_v<T>)
            return value.value;
        else
            return qint64(value);
    }

    static qint64 littleEndian(QByteArrayView bytes)
    {
        qint64 number = 0;
        for (qsizetype i = 0; i < bytes.size(); ++i)
            number |= qint64(uchar(bytes[i])) << 8 * i;
        return number;
    }

    /// Inline, so that a constant spot costs a few instructions: the largest map has ten million to read.
    qint64 get(FieldPlace spot)
    {
        const qint64 values = qint64(1) << spot.bitCount;
        const qint64 number = littleEndian(view(spot.offset, spot.size)) >> spot.firstBit & (values - 1);
        return spot.isSigned && number >= values / 2 ? number - values : number;
    }

    /// A number that does not fit becomes the nearest one that does.
    void put(FieldPlace spot, qint64 number);

    QByteArrayView view(int offset, int size)
    {
        const qsizetype start = m_origin + offset;
        if (start + size <= m_bytes.size())
            return {m_bytes.constData() + start, size};

        m_isCutShort = true;
        return QByteArrayView(m_bytes).sliced(std::min(start, m_bytes.size()));
    }

    char* room(int offset, int size);

    QByteArray m_bytes;
    int m_fullSize = 0;
    int m_origin = 0;
    bool m_isCutShort = false;
    LossLog* m_losses = nullptr; ///< null while reading
};

/// A record's bytes. `layout(fields, record)` names its fields.
template <class Record, class Layout>
// NOLINTNEXTLINE(performance-unnecessary-value-param): layouts also read, so they need a mutable record
QByteArray pack(Record record, int size, const Layout& layout, LossLog& losses)
{
    Fields fields(record.spare.size() < size ? QByteArray(size, '\0') : record.spare.first(size), size, losses);
    layout(fields, record);
    return fields.bytes();
}

/// The record in `bytes`. If its fields alone would not give the same bytes again, it keeps them all as its `spare`.
template <class Record, class Layout>
Record unpack(QByteArrayView bytes, const Layout& layout)
{
    Record record;
    Fields fields(bytes);
    layout(fields, record);

    if (LossLog ignored; pack(record, int(bytes.size()), layout, ignored) != bytes)
        record.spare = bytes.toByteArray();
    return record;
}

} // namespace kostka::dungeon::skeldal
